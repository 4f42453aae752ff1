// The project's examples and starter games, as work to open.
import { examples } from "built:content";

import { type File, newWork, type Work } from "./work.ts";

export interface Example {
  title: string;
  /** A built-in game's name, or a starter's file. */
  ruleset: string;
  work: Work;
}

export function exampleFile(path: string): File {
  return { name: path.slice(path.indexOf("/") + 1), text: examples[path] ?? "" };
}

function quoted(key: string, text: string): string | undefined {
  return new RegExp(`^${key} = "(.*?)"`, "m").exec(text)?.[1];
}

function exampleAt(path: string): Example {
  const file = exampleFile(path);
  const ruleset = quoted("ruleset", file.text) ?? "";
  const game = ruleset.endsWith(".fus") ? [exampleFile(`starters/${ruleset}`)] : [];
  return { title: quoted("title", file.text) ?? "", ruleset, work: newWork(file, game) };
}

export function examplesOf(ruleset: string): Example[] {
  return Object.keys(examples)
    .filter((path) => path.endsWith(".toml"))
    .map(exampleAt)
    .filter((example) => example.ruleset === ruleset && example.title !== "");
}

export function firstExample(): Work {
  return exampleAt("horse-and-musket/attack-on-a-wall.toml").work;
}

/** An engagement with its stock forces. */
export function stockWork(ruleset: string, engagement: string, others: File[] = []): Work {
  const text = `ruleset = ${JSON.stringify(ruleset)}\nengagement = ${JSON.stringify(engagement)}\n`;
  return newWork({ name: `${engagement}.toml`, text }, others);
}

const firstGame = `# A game of your own. Change anything, and the answer follows.
game("My game")

rules.hit_on = score(4, 2, 6, "The score to hit")
unit.men = number(10, 1, 50, "Men in the unit")
unit.save = score(5, 2, 7, "The score to save a hit; 7 is none")

def losses(firer, target):
    hits = successes(roll(firer.men, d6), rules.hit_on)
    saves = successes(roll(hits, d6), target.save)
    return min(hits - saves, target.men)

@engagement(turns=20)
def firefight():
    "Both units fire at once, until one has nobody left"
    for turn in turns():
        red_lost, blue_lost = losses(blue, red), losses(red, blue)
        red.men -= red_lost
        blue.men -= blue_lost
        if red.men == 0 or blue.men == 0:
            break
    measure(red_left=red.men, blue_left=blue.men)
    return verdict(red_beaten=red.men == 0, blue_beaten=blue.men == 0)
`;

export function ownGame(): Work {
  return stockWork("my-game.fus", "firefight", [{ name: "my-game.fus", text: firstGame }]);
}
