/** How a script wants its game shown. Whatever is drawn inside `Looking` can ask for it. */
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Look } from "../../viewing/showing.js";

const USUAL: Look = {};
const LookContext = createContext(USUAL);

export function useLook(): Look {
  return useContext(LookContext);
}

interface Props {
  readonly look?: Look;
  readonly children: ComponentChildren;
}

export function Looking({ look = USUAL, children }: Props): VNode {
  const classes = [look.simplified && "simplified", look.fullscreen && "fullscreen"];
  return (
    <div class={classes.filter(Boolean).join(" ")}>
      <LookContext.Provider value={look}>{children}</LookContext.Provider>
    </div>
  );
}

/** The player whom a board keeps in sight, if it is too large to fit. */
export const FollowedSeat = createContext(0);
