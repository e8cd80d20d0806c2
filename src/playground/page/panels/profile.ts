// The choice of a profile: none, a published one, or the user's own.

import { profiles } from "../data/files.js";
import { byId, element, showProblem } from "../dom.js";
import { messageOf, Problem, quoted } from "../problem.js";
import type { ProfileChoice } from "../start.js";
import { chooseFileWith, MEGABYTE, readFile } from "./read_file.js";

/** The value of the option for the user's own. No folder of a published profile can have this name. */
const OWN = "/own";

/** A hundred times the largest published profile. */
const MOST_BYTES = MEGABYTE;

/** The TOML of a choice. Rejects with a Problem. */
export async function profileText({ name, toml }: ProfileChoice): Promise<string | undefined> {
  if (name === undefined) return toml;
  const found = (await profiles()).find((profile) => profile.name === name);
  if (!found) throw new Problem(`There is no published profile ${quoted(name)}. Choose another, or none.`);
  return found.toml;
}

export function profileWords({ name, toml }: ProfileChoice): string {
  if (name !== undefined) return `with the profile ${name}`;
  return toml === undefined ? "with no profile" : "with your own profile";
}

export class ProfilePanel {
  private readonly select = byId<HTMLSelectElement>("profile");
  private readonly own = byId<HTMLTextAreaElement>("own-profile");

  constructor(private readonly onChange: () => void) {
    this.select.addEventListener("input", () => this.changed());
    this.own.addEventListener("input", () => this.changed());
    chooseFileWith(byId("open-profile"), byId("profile-file"), (file) => void this.openFile(file));
    profiles().then(
      (all) => all.forEach(({ name }) => this.offer(name)),
      (error: unknown) => this.showProblem(messageOf(error)),
    );
  }

  get choice(): ProfileChoice {
    const { value } = this.select;
    if (value === OWN) return { toml: this.own.value };
    return value === "" ? {} : { name: value };
  }

  set choice({ name, toml }: ProfileChoice) {
    if (name !== undefined) this.offer(name);
    if (toml !== undefined) this.own.value = toml;
    this.select.value = toml === undefined ? (name ?? "") : OWN;
    this.showOwn();
  }

  showProblem(message: string): void {
    const isOwn = this.select.value === OWN;
    (isOwn ? this.select : this.own).setAttribute("aria-invalid", "false");
    showProblem(isOwn ? this.own : this.select, byId("profile-problem"), message);
  }

  async openFile(file: File): Promise<void> {
    try {
      this.choice = { toml: await readFile(file, MOST_BYTES) };
      this.onChange();
    } catch (error) {
      this.showProblem(messageOf(error));
    }
  }

  private offer(name: string): void {
    const group = byId("published-profiles");
    const options = [...group.querySelectorAll("option")];
    if (options.some((option) => option.value === name)) return;
    group.insertBefore(element("option", { value: name }, name), options.find((option) => option.value > name) ?? null);
  }

  private showOwn(): void {
    byId("own-profile-part").hidden = this.select.value !== OWN;
  }

  private changed(): void {
    this.showOwn();
    this.onChange();
  }
}
