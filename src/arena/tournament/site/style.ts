/** The site's style sheet. No rule here reaches into the replay viewer, which brings its own. */

const COLOURS = `
:root {
  color-scheme: light dark;
  --site-page: #f6f4ef; --site-card: #fff; --site-ink: #1d2330; --site-quiet: #5d6575;
  --site-line: #e2ded4; --site-band: #1b2440; --site-gold: #f2b632; --site-link: #1f56b3;
  --site-ahead: #5b9bf0; --site-behind: #f09a52; --site-trouble: #b3261e; --site-code: #f6f4ef;
}
@media (prefers-color-scheme: dark) {
  :root {
    --site-page: #12151d; --site-card: #1b202b; --site-ink: #e9ebf1; --site-quiet: #a0a8b9;
    --site-line: #2e3545; --site-band: #202a4a; --site-link: #8fb8ff;
    --site-ahead: #2a5fb0; --site-behind: #96490f; --site-trouble: #ff9b92; --site-code: #12151d;
  }
}`;

const PAGE = `
body {
  margin: 0; background: var(--site-page); color: var(--site-ink);
  font: 16px/1.5 system-ui, -apple-system, "Segoe UI", Roboto, sans-serif;
}
.masthead, .sheet { padding-inline: max(1rem, (100% - 76rem) / 2); }
.masthead {
  padding-block: 1.5rem; color: #fff; border-bottom: 4px solid var(--site-gold);
  background: var(--site-band) 0 0 / 28px 28px;
  background-image: linear-gradient(#ffffff0a 1px, #0000 0), linear-gradient(90deg, #ffffff0a 1px, #0000 0);
}
.masthead h1 { margin: 0; font-size: clamp(1.5rem, 4vw, 2.3rem); line-height: 1.25; overflow-wrap: anywhere; }
.masthead a { color: inherit; text-underline-offset: .15em; text-decoration-thickness: 1px; }
.masthead .above { margin: 0; color: var(--site-gold); font-weight: 600; }
.masthead .above a { text-decoration: none; }
.masthead .summary { margin: .2rem 0 0; color: #ccd3e6; }
.sheet { padding-block: 1.75rem 4rem; display: grid; gap: 2.5rem; grid-template-columns: minmax(0, 1fr); }
.part h2 { margin: 0 0 .6rem; font-size: 1.35rem; }
.part h2 + .aside { margin: -.4rem 0 .9rem; }
.aside { color: var(--site-quiet); font-size: .9rem; margin: .2rem 0 .5rem; }
.part .quiet { color: var(--site-quiet); }
.part .trouble { color: var(--site-trouble); font-weight: 600; overflow-wrap: anywhere; }
:is(.part, .podium) .bot {
  display: block; max-width: 16rem; overflow: hidden; text-overflow: ellipsis; white-space: nowrap;
  color: inherit; text-decoration: none;
}
:is(.part, .podium) .bot:hover { color: var(--site-link); text-decoration: underline; }
.podium > li, .facts > div, .scrolls, .incident {
  background: var(--site-card); border: 1px solid var(--site-line); border-radius: 10px;
}
.podium, .facts { display: grid; gap: .9rem; margin: 0; padding: 0; list-style: none; }
.podium { grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr)); }
.podium > li { padding: 1rem 1.2rem; border-top: 5px solid #c58a5a; }
.podium > .place-1 { border-top-color: var(--site-gold); }
.podium > .place-2 { border-top-color: #aab2c0; }
.podium .bot { max-width: none; font-size: 1.5rem; font-weight: 700; }
.podium .place, .facts dt, .figures thead, .round h3 {
  color: var(--site-quiet); font-size: .75rem; font-weight: 600; letter-spacing: .05em; text-transform: uppercase;
}
.facts { grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr)); }
.facts > div { padding: .8rem 1rem; }
.facts dd { margin: 0; font-size: 1.35rem; font-weight: 700; }
.incident { padding: 1rem 1.2rem; margin-bottom: .9rem; }
.incident h3 { margin: 0; font-size: 1.05rem; overflow-wrap: anywhere; }
.seats { display: grid; gap: 0 .9rem; grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)); }
.printout {
  margin: .6rem 0; padding: .7rem .9rem; max-height: 24rem; overflow: auto; border-radius: 6px;
  background: var(--site-code); font: .82rem/1.5 ui-monospace, Menlo, Consolas, monospace;
}
.marks { display: flex; flex-wrap: wrap; gap: 3px; }
.marks .mark {
  width: 1.5rem; border-radius: 5px; color: var(--site-ink); background: var(--site-line);
  font-size: .75rem; font-weight: 700; line-height: 1.5rem; text-align: center; text-decoration: none;
}
.marks .win { background: var(--site-ahead); }
.marks .loss { background: var(--site-behind); }
.marks .forfeit { background: #b3261e; color: #fff; }
.marks .mark:hover, .versus td a:hover { outline: 2px solid var(--site-ink); }`;

const TABLES = `
.scrolls { overflow: auto; }
.figures { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
.figures :is(th, td) { padding: .42rem .75rem; text-align: left; white-space: nowrap; }
.figures th { font-weight: 600; }
.figures thead th { padding-block: .7rem; }
.figures .number { text-align: right; }
.figures .wide { width: 100%; min-width: 9rem; }
.figures .rating { font-weight: 700; }
.figures .range { font-size: .85rem; }
.figures:not(.versus) tbody tr { border-top: 1px solid var(--site-line); }
.figures:not(.versus) tbody tr:hover { background: color-mix(in srgb, var(--site-line) 35%, transparent); }
.figures tbody tr:target { background: color-mix(in srgb, var(--site-gold) 25%, transparent); }
.plot { position: relative; height: 12px; }
.plot::before, .plot::after { content: ""; position: absolute; border-radius: 6px; }
.plot::before { inset: 3px calc(100% - var(--high)) 3px var(--low); background: var(--site-ahead); opacity: .6; }
.plot::after { left: calc(var(--at) - 6px); width: 12px; height: 12px; background: var(--site-link); }
.pools { display: grid; gap: .9rem; align-items: start; grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr)); }
.part .pool .bot { max-width: 8rem; }
.pool tbody tr:not(:first-child) th { font-weight: 400; }
.pool tbody tr:first-child { box-shadow: inset 4px 0 var(--site-gold); font-weight: 700; }
#head-to-head { content-visibility: auto; contain-intrinsic-height: auto 90vh; }
.scrolls:has(.versus) { max-height: 92vh; width: fit-content; max-width: 100%; box-sizing: border-box; }
.versus { width: auto; margin: 0 .75rem .75rem 0; border-collapse: separate; border-spacing: 0; font-size: .75rem; }
.versus :is(th, thead td) { position: sticky; background: var(--site-card); padding: 0 .6rem; }
.versus thead :is(th, td) { top: 0; z-index: 1; padding: .6rem 0; vertical-align: bottom; }
.versus thead td { left: 0; z-index: 2; }
.versus tbody th { left: 0; text-align: right; }
.part .versus .bot { max-width: 8rem; color: var(--site-ink); text-transform: none; letter-spacing: 0; }
.versus thead .bot { writing-mode: vertical-rl; rotate: 180deg; max-height: 8rem; margin: auto; }
.versus tbody td {
  --shade: 0%; --tint: var(--site-ahead); padding: 0; min-width: 2.15rem; text-align: center;
  border: 1px solid var(--site-card); border-radius: 5px;
  background: color-mix(in srgb, var(--tint) var(--shade), var(--site-page));
}
.versus td a { display: block; padding: 0 .2rem; line-height: 1.6rem; color: inherit; text-decoration: none; }
.versus td.self { background: var(--site-line); }
.versus td[class^="behind"] { --tint: var(--site-behind); }
.versus td[class$="-1"] { --shade: 25%; }
.versus td[class$="-2"] { --shade: 45%; }
.versus td[class$="-3"] { --shade: 65%; }
.versus td[class$="-4"] { --shade: 90%; }`;

const BRACKET = `
.bracket { display: flex; padding: 1rem .2rem; }
.round { flex: 1 0 18rem; max-width: 26rem; display: flex; flex-direction: column; }
.round h3 { margin: 0 1rem .3rem; }
.round ol { flex: 1; display: grid; grid-auto-rows: 1fr; margin: 0; padding: 0; list-style: none; }
.round li { position: relative; display: flex; align-items: center; padding: .4rem 1rem; min-width: 0; }
.round li::before, .round li::after { position: absolute; width: 1rem; border: 0 solid var(--site-quiet); }
.round:not(:first-child) li::before { content: ""; left: 0; top: 50%; border-top-width: 1px; }
.round:not(:last-child) li::after { content: ""; right: 0; height: 50%; border-right-width: 1px; }
.round li:nth-child(odd)::after { top: 50%; border-top-width: 1px; }
.round li:nth-child(even)::after { top: 0; border-bottom-width: 1px; }
.tie { flex: 1; min-width: 0; overflow: hidden; border: 1px solid var(--site-line); border-radius: 8px; background: var(--site-page); }
.tie .side { display: flex; align-items: center; gap: .6rem; padding: .35rem .7rem; }
.tie .side + .side { border-top: 1px solid var(--site-line); }
.tie .side.quiet { font-size: .85rem; }
.tie .bot { flex: 1 1 4rem; min-width: 4rem; max-width: none; }
.tie .marks { flex: 0 1 auto; }
.tie .through { font-weight: 700; box-shadow: inset 4px 0 var(--site-gold); }`;

export const STYLE = `${[COLOURS, PAGE, TABLES, BRACKET].join("\n").trim()}\n`;
