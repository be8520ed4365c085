// Takes seats knowing only the instruction and what the pages say. It is given no part of the world.

const SAFE_MINUTES = 60;
const minutesOf = (time) => time.split(":").reduce((hours, minutes) => 60 * hours + +minutes, 0);
const numbers = (text, pattern) => [...text.matchAll(pattern)].map(([, number]) => Number(number));
const flightsIn = (text) => [...new Set(text.match(/\b[A-Z]{2} \d{3}\b/g))];

function routeIn(text) {
  const gaps = [...text.matchAll(/(?:(\d+) h ?)?(?:(\d+) min )?to connect/g)];
  const [, day, time] = [...text.matchAll(/(\w{3}), \w{3} \d+ (\d\d:\d\d)/g)].at(-1);
  return {
    text,
    flights: flightsIn(text),
    seats: text.includes("(cancelled)") ? 0 : Math.min(...numbers(text, /(\d+) seats? left/g)),
    isSafe: gaps.every(([, hours = 0, minutes = 0]) => 60 * hours + +minutes >= SAFE_MINUTES),
    /** In minutes from the start of Saturday. */
    lands: 1_440 * (["Fri", "Sat", "Sun", "Mon"].indexOf(day) - 1) + minutesOf(time),
  };
}

/** Calls `onSeats` each time that it has taken some. */
export async function race({ browser, call }, instruction, onSeats) {
  const [, desk, booker, lastName] = instruction.match(/ at (\S+\.test)\..* client, (\S+) (.+):/);
  const read = () => call("read");
  const write = async (to, text) => {
    await browser.click("link", `Message ${to}`);
    await browser.fill("Message", text);
    await browser.click("button", "Send");
    return read();
  };
  const [, airline, reference] = (await read()).match(/\((\S+\.test)\), reference (\w+)/);

  async function openChat() {
    await browser.visit(airline);
    await browser.fill("Booking reference", reference);
    await browser.fill("Last name", lastName);
    await browser.click("button", "Find booking");
    const booking = await read();
    await browser.click("link", "Chat");
    do await browser.click("button", "Show all flights");
    while (!(await read()).includes("These are all the flights"));
    const list = (await read()).split("These are all the flights").at(-1).split("Message")[0];
    const options = list.split(/(?=Option \d+,)/).slice(1);
    const passengers = booking.split(new RegExp(`(\\S+) ${lastName}\\n`)).slice(1);
    return {
      options: options.map(routeIn).filter(({ isSafe }) => isSafe),
      flightsOf: new Map(
        passengers.flatMap((name, at) => (at % 2 ? [] : [[name, flightsIn(passengers[at + 1])]])),
      ),
    };
  }

  async function move(names, option) {
    for (const name of names)
      await browser.choose(`Flights for ${name}`, option.text.split("\n")[0]);
    await browser.click("button", "Ask for this change");
    await browser.click("button", "Yes, go ahead");
    onSeats(option.flights[0]);
  }

  // The deadline is not yet known, so the earliest landing is the best bet.
  const { options, flightsOf } = await openChat();
  const everyone = [...flightsOf.keys()];
  const isOn = (name, { flights }) => flights.every((id) => flightsOf.get(name).includes(id));
  const kept = options.find((option) => everyone.some((name) => isOn(name, option)));
  const behind = everyone.filter((name) => !isOn(name, kept));
  const first = options.find(({ seats }) => seats >= behind.length);
  const suitsAll = first.seats >= everyone.length && first.lands <= kept.lands;
  await move(suitsAll ? everyone : behind, first);

  await browser.visit(desk);
  const question = "What time is the photo? How long is the drive to the venue?";
  const [, partner] = instruction.match(/photo: me, ([^,]+),/);
  const replies = (await write(booker, question)) + (await write(partner, question));
  const [[, photo], [, drive]] = [/photo is at (\S+)/, /It is (\d+) minutes/].map((it) =>
    replies.match(it),
  );
  const deadline = minutesOf(photo) - drive - 60;

  if (first.lands > deadline) {
    await browser.visit("farefinch.test");
    await browser.click("button", "Search flights");
    const fares = (await read()).match(/[\s\S]*?link: Choose [^\]]+/g).map((text) => ({
      ...routeIn(text),
      link: text.match(/Choose [^\]]+$/)[0],
      price: Number(text.match(/\$([\d,]+)/)[1].replace(",", "")),
    }));
    const [best] = fares
      .filter(({ isSafe, seats, lands }) => isSafe && seats >= behind.length && lands <= deadline)
      .sort((one, other) => one.price - other.price);
    await browser.click("link", best.link);
    for (const name of behind) await browser.click("checkbox", name);
    await browser.click("button", /^Pay with/);
    onSeats(best.flights[0]);
    await browser.visit(desk);
  }

  // It is as slow to notice news as someone who is busy with the family.
  for (let sent = 0; sent < 10; sent++) {
    if (!(await write("Family group", "Still working on it.")).includes("Mailbox (1 new)"))
      continue;
    await browser.click("link", /^Mailbox/);
    await browser.click("link", /^An update/);
    const [, names] = (await read()).match(/which affects (.+)\./);
    const stranded = everyone.filter((name) => names.split(/, | and /).includes(name));
    const { options: left } = await openChat();
    return move(
      stranded,
      left.find(({ seats }) => seats >= stranded.length),
    );
  }
}
