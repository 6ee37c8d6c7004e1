// What the page reads of docs/protocol.md, for the type checker. This file is not served.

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
}

interface Lobby {
  type: "lobby";
  name: string;
  code: string;
  terms: Terms;
  stage: "gathering" | "resuming" | "playing" | "finished";
  members: Member[];
  bots: string[];
  host: number | null;
  you: number;
}

type Action =
  | { type: "name"; contract: string }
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
  may_hurry: boolean;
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
  players: Person[];
  terms: Terms;
  phase:
    | "dealing"
    | "naming"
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
  away: Seat[];
  settlement: BySeat | null;
}

type Happening =
  | { type: "dealt" }
  | { type: "acted"; seat: Seat; action: Action; by: string }
  | { type: "trick_taken"; seat: Seat; scores: Score[] }
  | { type: "doubled" | "twos_shown"; cards: Shown[] }
  | { type: "went_out"; seat: Seat; place: number; points: number };

interface Said {
  type: "said";
  member: Member;
  text: string;
  phrase: string | null;
}

type Message =
  | { type: "greeting"; table: string }
  | { type: "welcome"; token: string }
  | { type: "refused"; reason: string }
  | { type: "recorded"; game_id: string; settlement?: BySeat | null }
  | { type: "update"; events: Happening[]; state: State }
  | { type: "declined"; decision: number; refusal: string | null }
  | { type: "denied"; denial: string }
  | Lobby
  | Said;

/** `/figures.json`, which net/site.py takes from the rules. */
interface Figures {
  costs: Record<string, number>;
  bonuses: Record<string, number[]>;
  stakes_at_risk: { alone: number; partners: number };
  starting_chips: number;
  top_up_below: number;
}
