import type { Random } from "../../engine/random.ts";

const firstNames = `Aiko Amara Anders Beatriz Callum Carmen Chiara Dara Diego Elif Emeka Farah Felix
  Greta Hana Hugo Imani Ines Jonas Kaveh Keiko Lars Leila Luca Maeve Marek Mateo Mei Nadia Nikhil
  Noor Olga Omar Paloma Priya Rafael Renate Rosa Samir Sanna Sofia Tariq Thea Tomas Uma Viktor Wen
  Yara Yusuf Zofia`.split(/\s+/);

export const lastNames =
  `Abara Aldaine Brenmoor Calloway Castellan Dunmere Elwick Farrowe Galvani Halloran
  Ishimura Jorvik Kestrell Lindqvar Marchetto Navarre Okonde Pellerin Quillan Rasmund Sandoral
  Takemori Ulverne Vantongel Wexcombe Yarrowby Zelenko`.split(/\s+/);

// Strangers have names of their own, so that none is taken for the client or for one another.
const hostNames =
  `Adela Agnes Alba Alonso Anouk Anton Arjun Astrid Bastien Bianca Bruno Camille Cecilia
  Clara Dario Delphine Dmitri Edith Elias Emil Esther Fabian Fatima Fiona Gaspar Gemma Goran Haruto
  Helga Henrik Idris Ilse Irene Ivan Jasper Joana Kenji Laszlo Leonie Lorenzo Lucia Magnus Malik Marta
  Milan Miriam Naomi Nils Noemi Oskar Otto Petra Pilar Ravi Rhea Ruben Sabine Selma Silvia Stefan Teresa
  Tobias Vera Yuki`.split(/\s+/);

const reviewerNames =
  `Aaron Abigail Adam Alice Andre Anita Ben Bridget Caleb Carla Chloe Colin Daniel
  Deepa Dylan Eleanor Eric Erin Gabriel Gareth Hannah Hassan Heidi Ian Isaac Jamal Janet Jin Joel Julia
  Karim Kate Kofi Laura Liam Linh Lydia Marcus Megan Min Monica Nathan Neil Nina Owen Patrick Paula Rachel
  Rohan Ruth Sean Simon Tessa Tim Valerie Vikram Wendy Zach`.split(/\s+/);

export interface Person {
  readonly firstName: string;
  readonly lastName: string;
  readonly email: string;
}

export function drawFirstNames(random: Random, count: number): string[] {
  return random.sample(firstNames, count);
}

export function drawHostName(random: Random): string {
  return random.pick(hostNames);
}

export function drawReviewerNames(random: Random, count: number): string[] {
  return random.sample(reviewerNames, count);
}

export function drawPerson(random: Random): Person {
  const [firstName, lastName] = [random.pick(firstNames), random.pick(lastNames)];
  return { firstName, lastName, email: `${firstName}.${lastName}@mail.test`.toLowerCase() };
}

export function fullName({ firstName, lastName }: Person): string {
  return `${firstName} ${lastName}`;
}
