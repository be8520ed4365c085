import { defineCity } from "../city.ts";

export const paris = defineCity({
  id: "paris",
  name: "Paris",
  country: "France",
  zone: "Europe/Paris",
  centre: [48.88, 2.27],
  grid: { slopePercent: -45, wander: 70 },
  station: ["Porte Maillot Station", [48.878, 2.2826]],
  sights: {
    "La Défense": [48.8905, 2.2415],
    "Arc de Triomphe": [48.8738, 2.295],
    Trocadéro: [48.8627, 2.2876],
    "Palais des Congrès": [48.8798, 2.2838],
  },
  districts: {
    Neuilly: [48.885, 2.268],
    Ternes: [48.881, 2.294],
    Levallois: [48.894, 2.287],
    Puteaux: [48.883, 2.238],
    Courbevoie: [48.898, 2.256],
    Chaillot: [48.868, 2.288],
    Bagatelle: [48.877, 2.254],
  },
  parks: {
    "Bois de Boulogne": [[48.8665, 2.255], 850],
    "Parc de la Planchette": [[48.8935, 2.2905], 110],
    "Jardins du Trocadéro": [[48.8612, 2.29], 130],
  },
  rivers: {
    Seine: [
      130,
      [48.84, 2.222],
      [48.866, 2.226],
      [48.879, 2.243],
      [48.888, 2.255],
      [48.898, 2.271],
      [48.908, 2.294],
      [48.925, 2.33],
    ],
  },
  streets: [
    ["Rue {}", "Avenue {}", "Passage {}"],
    `des Tilleuls, du Lavoir, des Relieurs, de la Lanterne, des Cerisiers, du Cadran,
    des Hirondelles, de la Forge, des Glycines, du Colombier, des Tisserands, de la Source,
    des Ormes, du Verger, des Alouettes, de la Treille, des Potiers, du Pressoir, des Saules,
    de la Meule, des Iris, du Guet`,
  ],
});
