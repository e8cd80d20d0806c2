"""The built site has every page, clause, vector and finding of the checkout, and no broken link."""

import json
import re
import unittest
from urllib.parse import unquote

from built_site import ROOT, SITE, TOP, exists, pages

# Bytes. Each visitor's browser indexes this text, at about a megabyte a second.
LARGEST_SEARCH_INDEX = 1_500_000
# Entries. Every page carries the menu.
LONGEST_MENU = 120


def spec_pages():
    return {f"spec/{file.stem}/": file.read_text(encoding="utf-8")
            for file in ROOT.glob("spec/*.md") if file.name != "README.md"}


def in_playground(address, kind):
    start = f"playground/#{kind}="
    return {unquote(link.removeprefix(start)) for link in pages()[address].links
            if link.startswith(start)}


def menu():
    home = pages()[""]
    links = re.findall(r'<a href="([^"#]*)" class="md-nav__link', home.text)
    return [home.resolved(link) for link in links]


class Links(unittest.TestCase):
    def test_every_link_and_anchor_resolves_under_a_prefix(self):
        links = {(page.address, link) for page in pages().values() for link in page.links
                 if not re.match("https?://(?!site.test)", link)}
        self.assertGreater(len(links), 1000)
        self.assertEqual(sorted(each for each in links if not exists(each[1])), [])

    def test_every_asset_is_on_the_site(self):
        assets = {(page.address, asset) for page in pages().values() for asset in page.assets
                  if not asset.startswith("data:")}
        self.assertIn(("spec/sphere/", "spec/figures/sphere.svg"), assets)
        self.assertEqual(sorted(each for each in assets if not exists(each[1])), [])

    def test_a_broken_link_would_be_seen(self):
        page = pages()["spec/sphere/"]
        self.assertTrue(exists(page.resolved("#sphere-5")))
        for link in ("#sphere-99", "../spheres/", "../cast", "/spec/", "../../../", TOP + "x.svg"):
            self.assertFalse(exists(page.resolved(link)), link)

    def test_no_file_is_hidden_from_a_web_host(self):
        self.assertEqual(list(SITE.rglob(".*")), [])


class Contents(unittest.TestCase):
    def test_every_markdown_file_is_a_page(self):
        for folder in ("spec", "docs", "reports"):
            for file in (ROOT / folder).rglob("*.md"):
                address = file.relative_to(ROOT).with_suffix("").as_posix() + "/"
                self.assertIn(address.removesuffix("README/"), pages().keys())

    def test_every_clause_has_its_addresses_and_its_citation(self):
        edition = re.search(r"Edition (\d+\.\d+)", (ROOT / "spec/README.md").read_text("utf-8"))[1]
        hashes = (ROOT / "spec/hashes.txt").read_text("utf-8")
        clauses = re.findall(r"^[A-Z]+-\d+", hashes, re.MULTILINE)
        self.assertIn("SPHERE-5", clauses)
        for clause in clauses:
            target = pages()[f"clause/{clause}/"].redirect
            self.assertEqual(pages()[f"{edition}/{clause}/"].redirect, target)
            address, _, anchor = target.partition("#")
            self.assertEqual(anchor, clause.lower())
            text = pages()[address].text.partition(f'<h3 id="{anchor}">{clause}<')[2]
            self.assertIn(f'Cite this: <a href="../../{edition}/{clause}/">Plumbline {edition}, '
                          f"{clause}</a>", re.split(r"<h\d", text)[0])

    def test_every_example_opens_in_the_playground(self):
        count = 0
        for address, text in spec_pages().items():
            named = {name for example in re.findall(r"\(Vectors?\s+`[^)]*\)", text)
                     for name in re.findall("`([^`]*/[^`]*)`", example)}
            self.assertEqual(named - in_playground(address, "vector"), set(), address)
            count += len(named)
        self.assertGreater(count, 100)

    def test_every_operation_opens_in_the_playground_and_can_be_found(self):
        operations = {json.loads(line)["op"] for file in ROOT.glob("spec/vectors/*.jsonl")
                      for line in file.read_text("utf-8").splitlines()}
        self.assertEqual({name for page in spec_pages() for name in in_playground(page, "op")},
                         operations)
        names = json.loads((SITE / "search/names.json").read_text("utf-8"))
        self.assertEqual(operations - {each["name"] for each in names}, set())
        self.assertEqual([each for each in names if not exists(each["address"])], [])

    def test_every_finding_with_a_record_opens_in_the_playground(self):
        wanted = {}
        for file in ROOT.glob("reports/engines/*.json"):
            for finding in json.loads(file.read_text("utf-8")).get("findings", []):
                address = f"reports/{finding['page'].removesuffix('.md')}/".removesuffix("README/")
                wanted.setdefault(address, set()).update([finding["id"]] * bool(finding["record"]))
        self.assertTrue(any(wanted.values()))
        for address, ids in wanted.items():
            self.assertEqual(in_playground(address, "finding"), ids, address)

    def test_the_scoreboards_links_resolve(self):
        engines = json.loads((SITE / "scoreboard/data.json").read_text("utf-8"))["engines"]
        links = [engine["page"] for engine in engines] + [
            finding[key] for engine in engines for finding in engine["findings"]
            for key in ("page", "clausePage", "playground") if finding[key]]
        self.assertGreater(len(links), len(engines))
        self.assertEqual([link for link in links
                          if not exists(pages()["scoreboard/"].resolved(link))], [])


class Menu(unittest.TestCase):
    def test_the_specification_is_in_the_order_of_its_table(self):
        rows = re.findall(r"^\| \[[^]]*\]\((\w+)\.md\)",
                          (ROOT / "spec/README.md").read_text("utf-8"), re.MULTILINE)
        self.assertGreater(len(rows), 20)
        listed = [f"spec/{name}/" for name in dict.fromkeys(rows)]
        self.assertEqual([address for address in menu() if address in listed], listed)

    def test_it_has_the_manual_and_the_playground(self):
        manual = {f"docs/{file.stem}/".removesuffix("README/") for file in ROOT.glob("docs/*.md")}
        self.assertEqual((manual | {"scoreboard/", "playground/"}) - set(menu()), set())

    def test_the_menu_and_the_search_index_stay_small(self):
        self.assertLessEqual(len(menu()), LONGEST_MENU)
        self.assertLessEqual((SITE / "search/search_index.json").stat().st_size,
                             LARGEST_SEARCH_INDEX)


if __name__ == "__main__":
    unittest.main()
