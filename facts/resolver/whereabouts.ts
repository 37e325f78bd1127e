import { anyOf, type Truth, unanimous } from "../collections";
import type { MeaningOf, Place, Places } from "../meaning";
import { kilometresBetween } from "../places/cities";
import { membersOf, regionNamed } from "../places/countries";
import { isSameCity, placesIn, possibleCountries } from "../places/parse";
import { fold } from "../text";
import { type Context, fact, type Resolution, yesNoFact } from "./resolution";

/** Between the two, whether a city is within reach is the applicant's to say. */
const SAME_METRO_KM = 30;
const OUT_OF_REACH_KM = 150;

function isAt(place: Place, { facts }: Context, orNear: boolean): Truth {
  const { countryCode: country, city, region: regionText } = facts.basics.location;
  if (!country) return undefined;
  if (!membersOf(place.country).includes(country)) return false;
  const region = regionNamed(regionText ?? "", country);
  const isInRegion = place.region ? region && region.code === place.region : true;
  if (!place.city) return isInRegion;
  if (!city) return undefined;
  if (isInRegion !== false && isSameCity(city, place.city)) return true;
  // "New York" may be the state.
  if (region && fold(region.name) === fold(place.city)) return undefined;
  const distance = kilometresBetween({ country, region: region?.code, city }, place);
  if (distance === undefined) return undefined;
  if (distance > OUT_OF_REACH_KM) return false;
  return orNear && distance <= SAME_METRO_KM ? true : undefined;
}

function livesAt(places: Places, context: Context, orNear = true): Truth {
  if (places !== "job") return anyOf(places.map((place) => isAt(place, context, orNear)));
  const location = context.job.location ?? "";
  const named = placesIn(location);
  if (named?.every(({ city }) => city)) return livesAt(named, context, orNear);
  const home = context.facts.basics.location.countryCode;
  return home && unanimous(possibleCountries(location).map((country) => country === home)) === false
    ? false
    : undefined;
}

export function resolveLivesIn(
  { places, near = false, orRelocate }: MeaningOf<"livesIn">,
  context: Context,
): Resolution {
  const lives = livesAt(places, context, near);
  if (!orRelocate || lives) return yesNoFact("basics.location", lives);
  return yesNoFact("application.relocate", anyOf([lives, context.facts.application.relocate]));
}

export function resolveRelocate({ places }: MeaningOf<"relocate">, context: Context): Resolution {
  // A "no" from someone who lives there already would say that they will not come.
  const isThere = places && livesAt(places, context);
  return yesNoFact("application.relocate", isThere ? undefined : context.facts.application.relocate);
}

export function resolveWorkplace({ mode, places }: MeaningOf<"workplace">, context: Context): Resolution {
  const path = "application.workplace";
  const { workplace, relocate } = context.facts.application;
  if (!workplace?.length) return fact(path, undefined);
  if (!mode) return fact(path, { type: "list", of: "workplaces", items: workplace });
  if (mode === "remote") return yesNoFact(path, workplace.includes(mode));
  const canBeThere = anyOf([livesAt(places ?? "job", context), relocate]);
  const isNamed = Array.isArray(places);
  if (isNamed && canBeThere === false) return yesNoFact("application.relocate", false);
  // Hybrid work is partly on site, so it settles neither answer.
  if (!workplace.includes(mode))
    return yesNoFact(path, workplace.some((each) => each !== "remote") ? undefined : false);
  return yesNoFact(path, canBeThere || (!isNamed && canBeThere === undefined) || undefined);
}
