import type { Random } from "../../engine/random.ts";

const firstNames = `Aiko Amara Anders Beatriz Callum Carmen Chiara Dara Diego Elif Emeka Farah Felix
  Greta Hana Hugo Imani Ines Jonas Kaveh Keiko Lars Leila Luca Maeve Marek Mateo Mei Nadia Nikhil
  Noor Olga Omar Paloma Priya Rafael Renate Rosa Samir Sanna Sofia Tariq Thea Tomas Uma Viktor Wen
  Yara Yusuf Zofia`.split(/\s+/);

const lastNames = `Abara Aldaine Brenmoor Calloway Castellan Dunmere Elwick Farrowe Galvani Halloran
  Ishimura Jorvik Kestrell Lindqvar Marchetto Navarre Okonde Pellerin Quillan Rasmund Sandoral
  Takemori Ulverne Vantongel Wexcombe Yarrowby Zelenko`.split(/\s+/);

export interface Person {
  readonly firstName: string;
  readonly lastName: string;
  readonly email: string;
}

export function drawFirstName(random: Random): string {
  return random.pick(firstNames);
}

export function drawFirstNames(random: Random, count: number): string[] {
  return random.sample(firstNames, count);
}

export function drawPerson(random: Random): Person {
  const [firstName, lastName] = [random.pick(firstNames), random.pick(lastNames)];
  return { firstName, lastName, email: `${firstName}.${lastName}@mail.test`.toLowerCase() };
}

export function fullName({ firstName, lastName }: Person): string {
  return `${firstName} ${lastName}`;
}
