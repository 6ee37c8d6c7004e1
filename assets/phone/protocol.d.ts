// What the page reads of docs/reference/protocol.md, for the type checker. This file is not served.

type Card = string;
type Seat = number;
type BySeat = number[];

interface Rules {
  game: string;
  partners?: boolean;
  lowest_signed_wins?: boolean;
  [houseRule: string]: string | number | boolean | undefined;
}

interface Terms {
  rules: Rules;
  clock: number | null;
  stake: number;
}

interface Person {
  name: string;
  avatar: number;
}

interface Member extends Person {
  id: number;
  seat: Seat | null;
  present: boolean;
  agreed: boolean;
  left: boolean;
  promised: Seat | null;
  far: boolean;
  poor: boolean;
}

interface EveningLine extends Person {
  member: number | null;
  place: number;
  games: number;
  wins: number;
  stars: number;
  gained: number | null;
}

interface Evening {
  games: number;
  lines: EveningLine[];
}

interface Lobby {
  type: "lobby";
  name: string;
  /** Empty for a guest who is far. */
  code: string;
  terms: Terms;
  stage: "gathering" | "resuming" | "playing" | "finished";
  members: Member[];
  bots: string[];
  host: number | null;
  you: number;
  awaited: number;
  may_start: boolean;
  open_seats: Seat[];
  evening?: Evening | null;
}

type Action =
  | { type: "name"; contract: string }
  | { type: "redeal"; show: boolean }
  | { type: "double"; cards: Card[] }
  | { type: "play"; card: Card }
  | { type: "pass" };

type Score = { seat: Seat; points: number } & (
  | { type: "penalty"; card: Card; charge: string; doubled: boolean }
  | { type: "gain"; card: Card }
  | { type: "trick" }
  | { type: "out"; place: number }
  | { type: "rank"; tricks: number; face_value: number }
);

interface Shown {
  card: Card;
  seat: Seat;
}

interface Trick {
  leader: Seat;
  cards: Card[];
  winner: Seat | null;
}

interface Row {
  suit: string;
  cards: Card[];
  ends: Card[];
}

interface Deal {
  number: number;
  step: string;
  contract: string | null;
  dealer: Seat;
  turn: Seat | null;
  hand_sizes: BySeat;
  face_up: Card[][];
  asked: Seat[];
  doubled: Shown[];
  trick: Trick;
  tricks: Trick[];
  layout: {
    rows: Row[];
    turns: { seat: Seat; move: Action }[];
    passed: Seat[];
    out: Seat[];
  } | null;
  scores: Score[];
}

interface DealResult {
  contract: string;
  dealer: Seat;
  kingdom: number | null;
  hands: Card[][];
  doubled: Shown[];
  scores: Score[];
  points: BySeat;
  shares: BySeat;
}

interface Standing {
  points: BySeat;
  penalty_totals: BySeat;
  places: BySeat;
}

interface View {
  rules: Rules;
  contracts: string[];
  deal_count: number;
  kingdom_count: number;
  kingdom: { number: number; owner: Seat; used: string[]; left: string[] } | null;
  sides: Seat[][];
  seat: Seat | null;
  hand: Card[];
  actions: Action[];
  refusals: Record<Card, string>;
  doublable: Card[];
  sealed: Card[] | null;
  deal: Deal;
  sheet: DealResult[];
  standing: Standing;
  running: Standing;
  finished: boolean;
}

interface Decision {
  id: number;
  seat: Seat;
  seconds: number | null;
  remaining: number | null;
}

interface State {
  game_id: string;
  players: (Person & { level: string | null })[];
  terms: Terms;
  phase:
    | "dealing"
    | "naming"
    | "redeal"
    | "doubling"
    | "showing"
    | "playing"
    | "passing"
    | "full_trick"
    | "deal_over"
    | "game_over";
  view: View;
  decisions: Decision[];
  paused: boolean;
  hurrying: Seat[];
  may_hurry: boolean;
  away: Seat[];
  left: Seat[];
  borrowed: Seat[];
  settlement: BySeat | null;
}

type Happening =
  | { type: "dealt" }
  | { type: "hands_kept" }
  | { type: "thrown_in"; seat: Seat }
  | { type: "acted"; seat: Seat; action: Action; by: string }
  | { type: "trick_taken"; seat: Seat; scores: Score[] }
  | { type: "doubled" | "twos_shown"; cards: Shown[] }
  | { type: "went_out"; seat: Seat; place: number; points: number };

interface Line {
  id: string;
  text: string;
  phrase: string | null;
}

interface Said extends Line {
  type: "said";
  member: Member;
}

interface Greeting {
  type: "greeting";
  table: string;
  key: string;
}

interface Welcome {
  type: "welcome";
  forgotten: boolean;
  chat: Said[];
}

interface Refused {
  type: "refused";
  reason: string;
  final: boolean;
}

interface Recorded {
  type: "recorded";
  keys: (string | null)[];
  game_id: string;
  terms: Terms;
  seat: Seat | null;
  settlement: BySeat | null;
}

interface Update {
  type: "update";
  events: Happening[];
  state: State;
  missed: { deal: number; action: Action }[];
  highlight: { feat: string; seat: Seat } | null;
  quip: Quip | null;
}

interface Quip {
  seat: Seat;
  occasion: string;
}

interface Reacted {
  type: "reacted";
  member: Member;
  reaction: string;
  quip: Quip | null;
}

/** As `Keyframe`, in ui/scene/flourishes.py. */
interface StickerFrame {
  time: number;
  size: number;
  along?: number;
  out?: number;
  down?: number;
  turn?: number;
  opacity?: number;
  ease?: "in" | "out";
}

/** What the page knew before a message came. */
interface Before {
  lobby: Lobby | null;
  state: State | null;
}

type Message =
  | Greeting
  | { type: "heartbeat"; sent: number }
  | Welcome
  | Refused
  | Recorded
  | Update
  | { type: "declined"; decision: number; refusal: string | null }
  | { type: "denied"; denial: string }
  | Lobby
  | PadSheet
  | PadForm
  | { type: "pad_written"; number: number }
  | Reacted
  | Said;

/** `/figures.json`, which net/site.py takes from the rules. */
interface Figures {
  costs: Record<string, number>;
  bonuses: Record<string, number[]>;
  stakes_at_risk: { alone: number; partners: number };
  house_rules: {
    key: string;
    title: string;
    values: [value: Rules[string], word: string | null][];
    listed: boolean;
    idle_under: Record<string, Rules[string]>;
    meaning: string;
    games: string[];
    contracts: string[] | null;
  }[];
  /** By avatar, and then by occasion. */
  quips: Record<string, string>[];
  flourishes: Record<
    string,
    { frames: StickerFrame[]; sticker?: string; count?: number; still?: number }[]
  >;
  /** The English for the score pad's codes. */
  pad: { topics: Record<string, string>; reasons: Record<string, string> };
  starting_chips: number;
  top_up_below: number;
}
