import type { Participant } from "../../../arena/play/deal.js";
import type { Place } from "../messages.js";

/** A draft in the sandbox. Each time that it sits down, its files are loaded afresh. */
export interface HostedDraft extends Participant {
  /** The places of a stack trace that are in its files, innermost first. */
  placesIn(stack: string): Place[];
}

/** Told of a loop that a draft has been in for long. */
export type LoopListener = (place: Place) => void;
