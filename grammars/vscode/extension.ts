// Starts `junk-rules lsp` once a game's file is open, and says what to do if it cannot be started.

import * as path from "node:path";
import { commands, type ExtensionContext, type TextDocument, window, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

// Most YAML files have nothing to do with card games, and opening one must not bring a message about a missing program.
const GAME_KEY = /^(format: +\d|game:|cards:|patch:|scenarios:)/m;

class Client extends LanguageClient {
  // A failed start would bring several notices in the protocol's terms. They go to the log, and `start` gives one.
  override error(message: string, data?: unknown, notify?: boolean | "force"): void {
    super.error(message, data, this.initializeResult ? notify : false);
  }
}

const log = window.createOutputChannel("junk_rules", { log: true });
let client: Client | undefined;

function program(): string {
  const command = workspace.getConfiguration("junkRules").get<string>("command")?.trim() || "junk-rules";
  const folder = workspace.workspaceFolders?.[0]?.uri.fsPath;
  return folder && path.basename(command) !== command ? path.resolve(folder, command) : command;
}

async function start(): Promise<void> {
  const command = program();
  const starting = new Client(
    "junkRules",
    "junk_rules",
    { command, args: ["lsp"] },
    {
      documentSelector: ["junk-rules", "yaml"].map((language) => ({ scheme: "file", language })),
      outputChannel: log,
      initializationFailedHandler: () => false,
    },
  );
  client = starting;
  try {
    await starting.start();
  } catch {
    void explainFailure(command);
  }
}

async function explainFailure(command: string): Promise<void> {
  const answer = await window.showErrorMessage(
    `Could not start "${command} lsp", so rules are coloured but not checked. ` +
      'Install junk_rules with its "lsp" extra, or give the path of junk-rules in the setting junkRules.command.',
    "Open the Setting",
    "Show the Log",
  );
  if (answer === "Open the Setting")
    await commands.executeCommand("workbench.action.openSettings", "junkRules.command");
  if (answer === "Show the Log") log.show();
}

function startFor(document: TextDocument): void {
  if (client || document.uri.scheme !== "file") return;
  const language = document.languageId;
  if (language === "junk-rules" || (language === "yaml" && GAME_KEY.test(document.getText()))) void start();
}

async function restart(): Promise<void> {
  await deactivate();
  await start();
}

export function activate(context: ExtensionContext): void {
  context.subscriptions.push(
    log,
    commands.registerCommand("junkRules.restart", restart),
    workspace.onDidOpenTextDocument(startFor),
    workspace.onDidSaveTextDocument(startFor),
    workspace.onDidChangeConfiguration((change) => {
      if (client && change.affectsConfiguration("junkRules.command")) void restart();
    }),
  );
  workspace.textDocuments.forEach(startFor);
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) await client.stop();
}
