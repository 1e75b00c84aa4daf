// What the server sends. schemas/description.schema.json and schemas/view.schema.json say what each key means.

type Plain = string | number | boolean | null | Plain[];
type Values = Record<string, Plain>;

interface Declared {
  about: string;
  kind: string;
  list: boolean;
  one_of?: string[];
  default: Plain;
  min: number | null;
  max: number | null;
  per: string;
  seen_by: string;
  shown: boolean;
}

interface ValueLook {
  name: string;
  label: string;
  icon: string | null;
  at: string | null;
  kind?: string;
}

interface WordLook {
  label: string;
  colour: string | null;
  icon: string | null;
}

interface TypeLook {
  label: string;
  colour: string;
  icon: string | null;
  values: ValueLook[];
}

interface ZoneLook {
  lie: "pile" | "row" | "fan" | "map" | "away";
  label: string;
  at: "left" | "middle" | "right" | null;
}

interface MapLook {
  places: string;
  links: string | null;
  joins: string | null;
  one_way: string | null;
  pawn: string | null;
}

interface Printed {
  name: string;
  type: string;
  text: string;
  fields: Values;
  art: string;
  flavor: string;
  x: number | null;
  y: number | null;
}

interface Description {
  name: string;
  about: string;
  teams: number | null;
  goal: string;
  wake_on: string[];
  zones: Record<string, { about: string; per: string; seen_by: string; ordered: boolean; refill_from: string | null }>;
  variables: Record<string, Declared>;
  types: Record<string, { extends: string[] }>;
  cards: Printed[];
  look: {
    zones: Record<string, ZoneLook>;
    types: Record<string, TypeLook>;
    words: Record<string, WordLook>;
    backs: Record<string, { colour: string }>;
    player: { values: ValueLook[] };
    game: { values: ValueLook[] };
    score: { values: ValueLook[] };
    map: MapLook | null;
  };
}

interface Card {
  name: string;
  back: string;
  ref: number | null;
  values: Values;
  position?: number;
  from_top?: number;
  hint?: string;
  pending?: string;
  owner?: number;
  variables?: Values;
  attached?: Zone[];
}

/** Says which zone is meant. `on` is the ref of the card that it lies on. */
interface Where {
  name: string | null;
  owner: number | null;
  on?: number | null;
}

interface Zone {
  name: string;
  owner: number | null;
  team?: number;
  count: number | null;
  cards: Card[];
  unknown: Record<string, number>;
  hints?: { count: number; hint: string }[];
}

interface Player {
  name: string;
  playing: boolean;
  sitting_out?: boolean;
  team?: number;
  values: Values;
  variables: Values;
}

interface Target {
  kind: string;
  value: Plain;
  zone: string | null;
  owner: number | null;
  ref: number | null;
  on?: number | null;
}

interface Choice {
  id: string;
  kind: string;
  label: string;
  targets: Target[];
  source: number | null;
  refs: number[];
  routine: boolean;
}

interface Question {
  prompt: string;
  token: string;
  source: number | null;
  window: string | null;
  min: number | null;
  max: number | null;
  picked: Plain[];
  picked_refs: (number | null)[];
  options: Choice[];
}

interface View {
  seat: number | null;
  players: Player[];
  current: number;
  waiting_for: number | null;
  phases: string[];
  settings: Values;
  variables: Values;
  values: Values;
  zones: Zone[];
  notes: string[];
  question: Question | null;
  result: { scores: number[]; winners: number[] } | null;
  score_parts?: Values[];
}

interface LogEntry {
  text: string;
  event: string;
  args: {
    cards?: string[];
    positions?: number[];
    refs: (number | null)[];
    source?: Where;
    target?: Where;
    player?: number | null;
    cause?: { name: string } | null;
  };
}

interface Status {
  bots: (string | null)[];
  present: boolean[];
  pace: string;
  proposal: { wish: "undo" | "rematch"; by: number; undecided: number[]; refused_by: number | null } | null;
  is_stuck: boolean;
  stopping?: string;
  is_answered?: boolean;
  may_undo?: boolean;
  /** Only on an exported page. */
  screen?: "table" | "pass_on" | "notice";
  /** With `notice`: what this seat alone has learnt since the view that it is shown. */
  news?: string[];
  bench?: { shows_all: boolean; holds_bots: boolean; steps: number; waiting: number[]; failure: string };
}

interface Introduction {
  type: "game";
  description: Description;
  icons: { outlines: Record<string, string>; solids: Record<string, string> };
  /** The address of each picture, by its name in the package. */
  pictures: Record<string, string>;
  /** On an exported page: whether the page has a newer version of the game than this table. */
  outdated?: boolean;
}

interface Update {
  type: "update";
  fresh: boolean;
  view: Partial<View>;
  gone: string[];
  zones: Record<string, Zone>;
  log: LogEntry[];
  status: Status;
}

interface Reasons {
  type: "reasons";
  game: Record<string, string>;
  players: Record<string, string>[];
  cards: Record<string, Record<string, string>>;
}

type Message =
  | Update
  | Reasons
  | Introduction
  | { type: "refused"; text: string }
  | { type: "save"; text: string }
  | { type: "why"; text: string }
  | { type: "trace"; lines: string[] }
  | { type: "scenario"; text: string; path: string | null; failure: string }
  | { type: "files"; diagnostics: { severity: string; text: string }[]; steps_lost?: number };

/** All that the page needs of whatever runs the game. `onTrouble` gets null once all is well again. */
interface Transport {
  open(onMessage: (message: Message) => void, onTrouble: (text: string | null) => void): void;
  send(message: object): void;
  /** For the menu: how to leave this table, and come back. */
  drawWaysOut(): HTMLElement[];
}

/** What everything is drawn from. */
interface Scene {
  game: import("./game.js").Game;
  view: View;
  status: Status;
  /** The names of the zones that have been seen with cards in them. */
  everFilled: Set<string>;
  /** False for a game in which all choose at once, and nobody's turn ever comes. */
  hasTurns: boolean;
}

interface Offering {
  name: string;
  title: string;
  about: string;
  players: { min: number; max: number };
  usual_players: number;
  teams: number | null;
  settings: Record<string, Declared>;
  decks: string[] | null;
  scenarios?: { name: string; players: string[] }[];
}

interface Invitation {
  title: string;
  seats: { name: string; key: string | null }[];
  spectators: string;
  opened: number;
}
