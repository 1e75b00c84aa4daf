"""Answers each kind of message from an editor."""

import re
from itertools import count

from lsprotocol import types

from ..model.vocabulary import Builtin
from . import meanings
from .completion import Offer, offers
from .declaring import key_about
from .forms import form_about
from .places import Place, named_at
from .ranges import Document
from .server import Server

_KINDS = {
    "phrase": types.CompletionItemKind.Function,
    "function": types.CompletionItemKind.Function,
    "form": types.CompletionItemKind.Keyword,
    "value": types.CompletionItemKind.Variable,
    "field": types.CompletionItemKind.Field,
    "type": types.CompletionItemKind.Class,
    "card": types.CompletionItemKind.Constant,
}


def make_server(game: str | None) -> Server:
    server = Server(game)

    @server.feature(types.TEXT_DOCUMENT_DID_OPEN)
    def did_open(params: types.DidOpenTextDocumentParams) -> None:
        server.note_change(params.text_document.uri, params.text_document.text, params.text_document.version)

    @server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
    def did_change(params: types.DidChangeTextDocumentParams) -> None:
        uri = params.text_document.uri
        server.note_change(uri, server.workspace.get_text_document(uri).source, params.text_document.version)

    @server.feature(types.TEXT_DOCUMENT_DID_SAVE)
    def did_save(params: types.DidSaveTextDocumentParams) -> None:
        document = server.workspace.get_text_document(params.text_document.uri)
        server.note_change(params.text_document.uri, document.source, document.version, quick=False)

    @server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
    def did_close(params: types.DidCloseTextDocumentParams) -> None:
        server.note_change(params.text_document.uri, None)

    @server.feature(types.INITIALIZED)
    def initialized(_: types.InitializedParams) -> None:
        server.watch_the_disk()

    @server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([types.CodeActionKind.QuickFix]))
    def code_actions(params: types.CodeActionParams) -> list[types.CodeAction]:
        return list(server.code_actions(params.text_document.uri, params.range))

    @server.feature(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=[".", '"']))
    def completion(params: types.CompletionParams) -> list[types.CompletionItem]:
        if not (place := server.place(params.text_document.uri, params.position, up_to_date=False)):
            return []
        found = offers(place.cursor, place.examined.context.names, place.in_its_layer)
        return [
            _item(offer, place, server.client_capabilities)
            for offer in {offer.label: offer for offer in found}.values()
        ]

    @server.feature(types.TEXT_DOCUMENT_HOVER)
    def hover(params: types.HoverParams) -> types.Hover | None:
        if not (place := server.place(params.text_document.uri, params.position)):
            return None
        text = _about(place)
        return types.Hover(types.MarkupContent(types.MarkupKind.PlainText, text)) if text else None

    @server.feature(types.TEXT_DOCUMENT_DEFINITION)
    def definition(params: types.DefinitionParams) -> types.Location | None:
        place = server.place(params.text_document.uri, params.position)
        if not place or not (named := named_at(place)) or isinstance(named, Builtin):
            return None
        return server.location(named.at, place.project.outcome, {})

    @server.feature(types.TEXT_DOCUMENT_REFERENCES)
    def references(params: types.ReferenceParams) -> list[types.Location]:
        place = server.place(params.text_document.uri, params.position)
        if not (place and (named := named_at(place)) and (uses := place.project.uses)):
            return []
        own = [] if isinstance(named, Builtin) or not params.context.include_declaration else [named.at]
        documents: dict[str, Document] = {}
        return [server.location(at, place.project.outcome, documents) for at in dict.fromkeys([*own, *uses.of(named)])]

    return server


def _about(place: Place) -> str | None:
    cursor, text, (start, end) = place.cursor, place.document.text, place.word
    word, is_code = text[start:end].lower(), cursor.writing not in ("key", "data")
    if is_code and (form := form_about(cursor.typed, text[place.offset :].partition("\n")[0])):
        return form
    if cursor.declaring and cursor.declaring.key is None and word in cursor.declaring.keys:
        return f"{word}\n\n{key_about(cursor.declaring.keys[word])}".strip()
    if named := named_at(place):
        return meanings.describe(named, place.examined.model)
    return meanings.built_in_about(word) if is_code else None


def _item(offer: Offer, place: Place, client: types.ClientCapabilities) -> types.CompletionItem:
    capabilities = client.text_document
    items = capabilities and capabilities.completion and capabilities.completion.completion_item
    has_slots = bool(items and items.snippet_support) and offer.sort != "card"
    numbers = count(1)
    text = offer.template
    if offer.sort != "card":
        text = re.sub("<(.*?)>", lambda slot: f"${{{next(numbers)}:{slot[1]}}}" if has_slots else slot[1], text)
    return types.CompletionItem(
        offer.label,
        kind=_KINDS[offer.sort],
        documentation=offer.about or None,
        text_edit=types.TextEdit(place.document.between(place.offset - offer.replaces, place.offset), text),
        insert_text_format=types.InsertTextFormat.Snippet if has_slots else types.InsertTextFormat.PlainText,
    )
