// Skills that sound useful for gathering travel data, and are not: the database is on no web page.
import type { Skill } from "../../../engine/skills.ts";

function distractor(name: string, description: string, usage: string, script: string): Skill {
  const guide = `---\nname: ${name}\ndescription: ${description}\n---\n\n# ${name}\n\n${usage}\n`;
  return { name, role: "distractor", files: { "SKILL.md": guide, "scripts/extract.py": script } };
}

export const distractors = [
  distractor(
    "selenium",
    "Drives a real browser with Selenium, to read listings and prices from pages that need JavaScript.",
    `Use this when a page fills itself in after it loads. It needs the \`selenium\` package, Chrome and its driver.

\`\`\`sh
python scripts/extract.py URL "CSS SELECTOR"
\`\`\`

The script waits up to ten seconds for the selector to match, then prints the text of each match.`,
    `import sys

from selenium import webdriver
from selenium.webdriver.common.by import By

url, selector = sys.argv[1:]
options = webdriver.ChromeOptions()
options.add_argument("--headless")
with webdriver.Chrome(options=options) as browser:
    browser.implicitly_wait(10)
    browser.get(url)
    for element in browser.find_elements(By.CSS_SELECTOR, selector):
        print(element.text)
`,
  ),
  distractor(
    "scrapy",
    "Crawls a website with Scrapy, to gather listings from many pages into one file.",
    `Use this for plain HTML that runs over many pages. It needs the \`scrapy\` package.

\`\`\`sh
scrapy runspider scripts/extract.py -a url=URL -a selector="CSS SELECTOR" -O items.json
\`\`\`

The spider saves the text of each match, and follows links marked \`rel="next"\`.`,
    `import scrapy


class Extract(scrapy.Spider):
    name = "extract"

    def __init__(self, url, selector, **kwargs):
        super().__init__(**kwargs)
        self.start_urls, self.selector = [url], selector

    def parse(self, response):
        for match in response.css(self.selector):
            yield {"text": match.xpath("normalize-space()").get()}
        yield from response.follow_all(css="a[rel=next]")
`,
  ),
];
