"""The language server, in a process of its own, as editors speak to it."""

import asyncio
import sys

import pytest
import pytest_lsp
from lsprotocol import types
from pytest_lsp import ClientServerConfig, LanguageClient, client_capabilities

import junk_rules as jr
from tests.support import toy

pytestmark = pytest.mark.asyncio

RULES = "# Fills your <b>purse</b>.\nto cash (n: number) in:\n  gain n gold\n\nprivate to cheat: cash 9 in\n"
CARD = "game: toy\ncards:\n  - name: Pick\n    type: item\n"


@pytest_lsp.fixture(config=ClientServerConfig(server_command=[sys.executable, "-m", "junk_rules", "lsp"]))
async def client(lsp_client: LanguageClient):
    yield
    await lsp_client.shutdown_session()
    assert await lsp_client._server.wait() == 0


class Editor:
    """In any text that it is given, `‸` marks the cursor."""

    def __init__(self, client, folder, units):
        self.client, self.folder, self.units, self.texts, self.version = client, folder, units, {}, 0

    def uri(self, name):
        return (self.folder / name).as_uri()

    async def type(self, name, text):
        """Gives the file's diagnostics."""
        before = text.partition("‸")[0].split("\n")
        self.document = types.TextDocumentIdentifier(self.uri(name))
        self.cursor = types.Position(len(before) - 1, self.length(before[-1]))
        is_open, self.texts[name], self.version = name in self.texts, text.replace("‸", ""), self.version + 1
        self.client.diagnostics.pop(self.uri(name), None)
        if is_open:
            document = types.VersionedTextDocumentIdentifier(self.version, self.uri(name))
            change = types.TextDocumentContentChangeWholeDocument(self.texts[name])
            self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))
        else:
            item = types.TextDocumentItem(self.uri(name), "yaml", self.version, self.texts[name])
            self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        return await self.diagnostics(name)

    async def diagnostics(self, name):
        async with asyncio.timeout(60):
            while self.uri(name) not in self.client.diagnostics:
                await asyncio.sleep(0.005)
        return [each for each in self.client.diagnostics[self.uri(name)] if each.code not in toy.IDLE]

    def length(self, text):
        return len(text.encode()) if self.units == "utf-8" else len(text.encode("utf-16-le")) // 2

    def split(self, text, span):
        lines = text.split("\n")
        start, end = (
            sum(len(line) + 1 for line in lines[: at.line])
            + next(size for size in range(999) if self.length(lines[at.line][:size]) == at.character)
            for at in (span.start, span.end)
        )
        return text[:start], text[start:end], text[end:]

    def shown(self, location):
        name = location.uri.removeprefix(self.uri("") + "/")
        return name, self.split(self.texts.get(name) or (self.folder / name).read_text(), location.range)[1]

    async def completions(self):
        found = await self.client.text_document_completion_async(types.CompletionParams(self.document, self.cursor))
        return {item.label: item for item in found}

    async def hover(self):
        found = await self.client.text_document_hover_async(types.HoverParams(self.document, self.cursor))
        assert found is None or found.contents.kind == "plaintext"
        return found and found.contents.value

    async def definition(self):
        found = await self.client.text_document_definition_async(types.DefinitionParams(self.document, self.cursor))
        return found and self.shown(found)

    async def references(self):
        asked = types.ReferenceParams(types.ReferenceContext(False), self.document, self.cursor)
        return sorted(map(self.shown, await self.client.text_document_references_async(asked)))

    async def fixed(self, name):
        asked = types.CodeActionParams(
            self.document, types.Range(self.cursor, self.cursor), types.CodeActionContext([])
        )
        (action,) = await self.client.text_document_code_action_async(asked)
        (edit,) = action.edit.changes[self.uri(name)]
        before, _, after = self.split(self.texts[name], edit.range)
        return before + edit.new_text + after


@pytest.fixture
def start(client, write, tmp_path):
    async def start_editor(units="utf-16"):
        write(toy.files("for c in deck: run c.play\ncheat", RULES), "toy")
        capabilities = client_capabilities("visual-studio-code")
        capabilities.general.position_encodings = [units]
        await client.initialize_session(types.InitializeParams(capabilities))
        return Editor(client, tmp_path.resolve(), units)

    return start_editor


@pytest.mark.parametrize("units", ["utf-8", "utf-16"])
async def test_faults_follow_the_typing_and_can_be_fixed(start, units):
    editor = await start(units)
    text = CARD + '    play: say "😀e\u0301" if ‸hadn\n'
    (found,) = await editor.type("a.yaml", text)
    assert (found.code, editor.split(editor.texts["a.yaml"], found.range)[1]) == ("unknown-name", "hadn")
    assert await editor.fixed("a.yaml") == text.replace("‸hadn", "hand")
    await editor.type("a.yaml", CARD + '    play: say "😀" and ‸gain two gold\n')
    mended = await editor.fixed("a.yaml")
    assert mended == CARD + '    play: |\n      say "😀"\n      gain 2 gold\n'
    assert await editor.type("a.yaml", mended) == []


async def test_the_faults_are_those_of_validate_after_any_edits(start, tmp_path):
    editor = await start()
    for ending in ("    cost: x\n", "    play: [\n", "    active_if: yes\n", "    play: cheat\n", "    cost: 1\n"):
        await editor.type("a.yaml", CARD + ending)
        (tmp_path / "a.yaml").write_text(CARD + ending)
        expected = [(each.line - 1, each.code) for each in jr.validate(tmp_path / "a.yaml") if "a.yaml" in each.path]
        assert [
            (each.range.start.line, each.code) for each in editor.client.diagnostics[editor.uri("a.yaml")]
        ] == expected


async def test_an_unsaved_edit_to_the_game_shows_in_its_expansion_until_it_is_closed(start):
    editor = await start()
    assert await editor.type("a.yaml", CARD + "    play: cash 1 in\n") == []
    del editor.client.diagnostics[editor.uri("a.yaml")]
    await editor.type("toy/rules/toy.rules", "to play the game: stop\n")
    assert [each.code for each in await editor.diagnostics("a.yaml")] == ["unknown-phrase"]
    del editor.client.diagnostics[editor.uri("a.yaml")]
    editor.client.text_document_did_close(types.DidCloseTextDocumentParams(editor.document))
    assert await editor.diagnostics("a.yaml") == []


async def test_a_fault_in_a_sheet_is_at_its_cell_and_other_yaml_is_left_alone(start):
    editor = await start()
    sheet = 'name,type,text,cost\nPick,item,"a\nb",lots\n'
    (found,) = await editor.type("toy/cards/a.csv", sheet)
    assert editor.split(sheet, found.range)[1] == "lots"
    assert await editor.type("ci.yaml", "jobs: [\n‸") == []
    assert (await editor.completions(), await editor.hover()) == ({}, None)


async def test_a_sheet_that_another_program_saves_is_noticed(start, write):
    editor = await start()
    await editor.type("toy/rules/new.rules", 'to dig: take ‸"Rubby"\n')
    assert await editor.fixed("toy/rules/new.rules") == 'to dig: take "Ruby"\n'
    del editor.client.diagnostics[editor.uri("toy/rules/new.rules")]
    write({"toy/cards/more.csv": "name,type\nRubby,gem\n"})
    assert await editor.diagnostics("toy/rules/new.rules") == []


async def test_in_a_large_game_a_card_that_can_never_work_is_told_of_once_the_typing_stops(start):
    editor = await start()
    card = "game: munchkin\ncards:\n- name: Hat\n  type: item\n  rules: modify you.luck by 1\n"
    assert await editor.type("a.yaml", card) == []
    if not (found := await editor.type("a.yaml", card + "  active_in: [monsters]\n")):
        del editor.client.diagnostics[editor.uri("a.yaml")]
        found = await editor.diagnostics("a.yaml")
    assert [each.code for each in found] == ["never-active"]


async def test_completion(start):
    editor = await start()
    await editor.type("a.yaml", CARD)
    for typed, label, inserted, not_offered in [
        ("play: ca‸", "cash (n: number) in", "cash ${1:n} in", "cheat"),
        ("play: |\n      if yes: cash ‸", "cash (n: number) in", "cash ${1:n} in", "stop"),
        ("rules: |\n      after you ca‸", "cash (n: number) in", "cash ${1:(n)} in", "stop"),
        ("rules: |\n      ‸", "modify value by 1", "modify ${1:value} by ${2:1}", "stop"),
        ("rules: |\n      after turn ends:\n        ‸", "stop", "stop", "modify value by 1"),
        ("play: |\n      let mine = hand\n      gain count(mi‸", "mine", "mine", "stop"),
        ("points: top(deck).‸", "cost", "cost", "deck"),
        ('play: take "R‸', "Ruby", "Ruby", "deck"),
        ("co‸", "cost", "cost: ", "deck"),
        ("colour: ‸", "blue", "blue", "deck"),
    ]:
        await editor.type("a.yaml", f"{CARD}    {typed}")
        found = await editor.completions()
        assert (found[label].text_edit.new_text, not_offered in found) == (inserted, False), typed
    await editor.type("a.yaml", CARD + "    text: |\n      ca‸")
    assert await editor.completions() == {}
    await editor.type("toy/rules/new.rules", "to dig:\n  have opponents che‸")
    assert (
        editor.split(editor.texts["toy/rules/new.rules"], (await editor.completions())["cheat"].text_edit.range)[1]
        == "che"
    )


async def test_hover_and_definition(start):
    editor = await start()
    for typed, told, defined in [
        ("play: ca‸sh 1 in", "Fills your <b>purse</b>.", ("toy/rules/toy.rules", "cash (n: number) in")),
        ("play: cash cou‸nt(hand) in", "How many there are.", None),
        ("play: cash count(ha‸nd) in", "seen by owner", ("toy/game.yaml", "hand")),
        ("play: cash count(ha‸nd) in zork", "seen by owner", ("toy/game.yaml", "hand")),
        ("play: shu‸ffle deck", "Shuffles a zone", None),
        ('play: take "Ru‸by"', "Ruby (gem)", ("toy/cards/toy.yaml", "Ruby")),
        ("play: |\n      let x = 1\n      gain ‸x gold", "x: number", ("a.yaml", "x")),
        ("rules: |\n      after you ca‸sh (n) in: stop", "Fills", ("toy/rules/toy.rules", "cash (n: number) in")),
        ("co‸st: 2", "A field of: item.", ("toy/game.yaml", "cost")),
    ]:
        await editor.type("a.yaml", f"{CARD}    {typed}")
        assert told in await editor.hover(), typed
        assert await editor.definition() == defined, typed


async def test_references(start):
    editor = await start()
    await editor.type("a.yaml", CARD + "    play: cash 1 in\n    rules: |\n      after you ‸cash (n) in: stop\n")
    assert await editor.references() == [
        ("a.yaml", "cash (n) in"),
        ("a.yaml", "cash 1 in"),
        ("toy/rules/toy.rules", "cash 9 in"),
    ]
    await editor.type("toy/rules/shared.rules", toy.PHRASES.replace("to gold", "to go‸ld"))
    assert await editor.references() == [("toy/rules/shared.rules", "gold")]


async def test_the_forms_for_secrets_and_turns_are_completed_and_explained(start):
    editor = await start()
    await editor.type("a.yaml", CARD + "    play: ‸\n")
    forms = {"secretly:", "have players at once:", "take turns until condition:", "swap (zone) with (zone)"}
    assert forms <= (await editor.completions()).keys()
    for typed, label in [("have players ‸", "at once:"), ("offer one main to you, wi‸", "without passing")]:
        await editor.type("a.yaml", CARD + f"    play: {typed}\n")
        assert label in await editor.completions()
    for code, about in [
        ("secr‸etly: gain 1 gold", "take no part"),
        ("have players at o‸nce: gain 1 gold", "asked together"),
        ("take tu‸rns until not deck: stop", "round the table"),
        ("sw‸ap hand with table", "Exchanges"),
    ]:
        await editor.type("a.yaml", CARD + f"    play: |\n      {code}\n")
        assert about in await editor.hover()


async def test_the_keys_of_a_game_and_of_its_zones_are_completed_and_explained(start):
    editor = await start()
    for ending, labels in [
        ("‸", {"teams", "goal"}),
        ("goal: ‸", {"win", "score"}),
    ]:
        await editor.type("toy/game.yaml", toy.GAME + ending)
        assert labels <= (await editor.completions()).keys()
    await editor.type("a.yaml", CARD)
    for ending, labels in [
        ("zones:\n  rack: {per: player, or‸", {"ordered"}),
        ("zones:\n  rack: {per: player, seen_by: ‸", {"others", "owner"}),
        ("variables:\n  bid:\n    per: player\n    ‸", {"seen_by", "min", "max"}),
    ]:
        await editor.type("a.yaml", CARD + ending)
        assert labels <= (await editor.completions()).keys()
    await editor.type("a.yaml", CARD + "zones:\n  rack: {per: player, ord‸ered: yes}\n")
    assert "each card's place" in await editor.hover()
    await editor.type("a.yaml", CARD + "    play: shuffle ra‸ck\nzones:\n  rack: {ordered: yes}\n")
    assert "seen by nobody, ordered" in await editor.hover()
