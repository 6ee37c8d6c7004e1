// What the page reads of docs/reference/score-pad.md, for the type checker. This file is not served.

interface PadEntry {
  contract: string;
  answers: Record<string, number>;
}

interface PadDraft {
  game: string;
  number: number;
  entry: PadEntry;
  was: PadEntry | null;
}

interface PadBlank {
  key: string;
  value: number | null;
  follows: boolean;
}

interface PadQuestion {
  kind: "counts" | "who" | "ticks";
  topic: string;
  blanks: PadBlank[];
  options: number[];
  cards: Card[];
}

interface PadFault {
  reason: string;
  topic?: string;
  seat?: Seat;
  count?: number;
  most?: number;
}

interface PadForm {
  type: "pad_form";
  entry: PadEntry;
  questions: PadQuestion[];
  fault: PadFault | null;
  points: BySeat | null;
}

interface PadLine {
  number: number;
  kingdom: number | null;
  dealer: Seat;
  on_offer: string[];
  entry: PadEntry | null;
  points: BySeat | null;
}

interface PadSheet {
  type: "pad_sheet";
  game: string;
  rules: Rules;
  names: string[];
  sides: Seat[][];
  lines: PadLine[];
  due: number | null;
  standing: Standing;
}
