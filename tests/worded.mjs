import { STARTS } from "../www/model/worded/chain.ts";
import * as edits from "../www/model/worded/edits.ts";

const typing = (place, givens = {}) =>
  Object.entries(givens).map(([key, text]) => edits.give(place, key, text));

/** What a user does to pose a problem, once they have picked its kind. */
export function editsFor(start, givens, { first, plane, pieces, before = [], after = [] } = {}) {
  const [main, next] = [before.length, before.length + STARTS[start].events.length];
  const bare = ({ kind, bodies }) => ({ kind, bodies });
  return [
    ...(plane ? [edits.setPlane(true)] : []),
    ...(pieces ? [edits.setPieces(pieces)] : []),
    ...(first ? [edits.changeEvent(0, first)] : []),
    ...before.flatMap((leg, at) => [edits.addBefore(bare(leg)), ...typing(at, leg.givens)]),
    ...typing(main, givens),
    ...after.flatMap(({ givens, ...event }, at) => [
      edits.addAfter(event),
      ...typing(next + at, givens),
    ]),
  ];
}

export const problemOf = (start, givens, more) =>
  editsFor(start, givens, more).reduce((worded, edit) => edit(worded), STARTS[start]);
