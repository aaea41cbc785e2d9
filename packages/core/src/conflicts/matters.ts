import { asserted } from "./asserted.ts";
import type { Matter } from "./position.ts";
import { absences } from "./stances/absences.ts";
import { access } from "./stances/access.ts";
import { commands } from "./stances/commands.ts";
import { departures } from "./stances/departures.ts";
import { facilities } from "./stances/facilities.ts";
import { necessity } from "./stances/necessity.ts";
import { polarity } from "./stances/polarity.ts";
import { programs } from "./stances/programs.ts";
import { pushes } from "./stances/pushes.ts";
import { rejections } from "./stances/rejections.ts";
import { removals } from "./stances/removals.ts";
import { rules } from "./stances/rules.ts";
import { switches } from "./stances/switches.ts";
import { constants } from "./values/constants.ts";
import { contents } from "./values/contents.ts";
import { conventions } from "./values/conventions.ts";
import { counts } from "./values/counts.ts";
import { coverage } from "./values/coverage.ts";
import { entryPoints } from "./values/entry-points.ts";
import { figures } from "./values/figures.ts";
import { keys } from "./values/keys.ts";
import { literals } from "./values/literals.ts";
import { models } from "./values/models.ts";
import { naming } from "./values/naming.ts";
import { nearCopies } from "./values/near-copies.ts";
import { numberedWork } from "./values/numbered-work.ts";
import { pathSpellings } from "./values/path-spellings.ts";
import { ports } from "./values/ports.ts";
import { quantities } from "./values/quantities.ts";
import { rivals } from "./values/rivals.ts";
import { routes } from "./values/routes.ts";
import { versions } from "./values/versions.ts";

/** Where two of them dispute the same words, the earlier one reports it. */
export const MATTERS: Matter[] = [
  versions,
  models,
  naming,
  constants,
  numberedWork,
  pathSpellings,
  entryPoints,
  routes,
  conventions,
  coverage,
  figures,
  ports,
  rivals,
  keys,
  counts,
  contents,
  asserted,
  departures,
  removals,
  rejections,
  programs,
  commands,
  pushes,
  necessity,
  access,
  facilities,
  quantities,
  literals,
  rules,
  polarity,
  switches,
  absences,
  nearCopies,
];
