import type { Component } from 'svelte';
import type { SvelteHTMLElements } from 'svelte/elements';
import AmpleDress from '~icons/game-icons/ample-dress';
import Armchair from '~icons/game-icons/armchair';
import Bat from '~icons/game-icons/bat';
import Bathtub from '~icons/game-icons/bathtub';
import Bed from '~icons/game-icons/bed';
import BeerStein from '~icons/game-icons/beer-stein';
import BlackKnightHelm from '~icons/game-icons/black-knight-helm';
import Bookshelf from '~icons/game-icons/bookshelf';
import BowlingPin from '~icons/game-icons/bowling-pin';
import Broom from '~icons/game-icons/broom';
import BunkBeds from '~icons/game-icons/bunk-beds';
import CandleHolder from '~icons/game-icons/candle-holder';
import CheeseWedge from '~icons/game-icons/cheese-wedge';
import Cloak from '~icons/game-icons/cloak';
import Clothesline from '~icons/game-icons/clothesline';
import Coffin from '~icons/game-icons/coffin';
import CookingPot from '~icons/game-icons/cooking-pot';
import CrossedSwords from '~icons/game-icons/crossed-swords';
import Crown from '~icons/game-icons/crown';
import DramaMasks from '~icons/game-icons/drama-masks';
import Easel from '~icons/game-icons/easel';
import EightBall from '~icons/game-icons/eight-ball';
import Fireplace from '~icons/game-icons/fireplace';
import FleurDeLys from '~icons/game-icons/fleur-de-lys';
import Flute from '~icons/game-icons/flute';
import FruitTree from '~icons/game-icons/fruit-tree';
import Ghost from '~icons/game-icons/ghost';
import GrandPiano from '~icons/game-icons/grand-piano';
import GreekTemple from '~icons/game-icons/greek-temple';
import Greenhouse from '~icons/game-icons/greenhouse';
import HamShank from '~icons/game-icons/ham-shank';
import HandSaw from '~icons/game-icons/hand-saw';
import Harp from '~icons/game-icons/harp';
import Hole from '~icons/game-icons/hole';
import HorseHead from '~icons/game-icons/horse-head';
import Lotus from '~icons/game-icons/lotus';
import Maze from '~icons/game-icons/maze';
import Meal from '~icons/game-icons/meal';
import MeatCleaver from '~icons/game-icons/meat-cleaver';
import MedievalGate from '~icons/game-icons/medieval-gate';
import Meditation from '~icons/game-icons/meditation';
import MirrorMirror from '~icons/game-icons/mirror-mirror';
import MushroomGills from '~icons/game-icons/mushroom-gills';
import Mushrooms from '~icons/game-icons/mushrooms';
import MusicalNotes from '~icons/game-icons/musical-notes';
import OldWagon from '~icons/game-icons/old-wagon';
import Padlock from '~icons/game-icons/padlock';
import ParkBench from '~icons/game-icons/park-bench';
import PerfumeBottle from '~icons/game-icons/perfume-bottle';
import Pillow from '~icons/game-icons/pillow';
import Prayer from '~icons/game-icons/prayer';
import Prisoner from '~icons/game-icons/prisoner';
import PublicSpeaker from '~icons/game-icons/public-speaker';
import Pumpkin from '~icons/game-icons/pumpkin';
import QueenCrown from '~icons/game-icons/queen-crown';
import QuillInk from '~icons/game-icons/quill-ink';
import RockingChair from '~icons/game-icons/rocking-chair';
import Rose from '~icons/game-icons/rose';
import Sausage from '~icons/game-icons/sausage';
import SewingMachine from '~icons/game-icons/sewing-machine';
import Soap from '~icons/game-icons/soap';
import Sofa from '~icons/game-icons/sofa';
import Spade from '~icons/game-icons/spade';
import Steam from '~icons/game-icons/steam';
import SteamLocomotive from '~icons/game-icons/steam-locomotive';
import StoneThrone from '~icons/game-icons/stone-throne';
import Sunbeams from '~icons/game-icons/sunbeams';
import Swan from '~icons/game-icons/swan';
import Telescope from '~icons/game-icons/telescope';
import Toolbox from '~icons/game-icons/toolbox';
import TrumpetFlag from '~icons/game-icons/trumpet-flag';
import Unicorn from '~icons/game-icons/unicorn';
import VerticalBanner from '~icons/game-icons/vertical-banner';
import Vortex from '~icons/game-icons/vortex';
import WineGlass from '~icons/game-icons/wine-glass';
import WoodCabin from '~icons/game-icons/wood-cabin';

/** Each room's emblem. A room that a variant adds has its type's sign instead. */
export const EMBLEMS = new Map<string, Component<SvelteHTMLElements['svg']>>([
  ['Foyer', FleurDeLys],
  ['Buttery', BeerStein],
  ['Larder', Sausage],
  ['Pantry', CheeseWedge],
  ['Focus Room', Meditation],
  ['Lilac Cabinet', Lotus],
  ['Pink Cabinet', Rose],
  ['Broom Closet', Broom],
  ['Cloak Room', Cloak],
  ['Powder Room', PerfumeBottle],
  ['Berchta Room', Ghost],
  ['Flute Room', Flute],
  ['Piano Room', GrandPiano],
  ['Bottomless Pit', Vortex],
  ['Fungus Room', Mushrooms],
  ['The Hole', Hole],
  ['Parlor', Sofa],
  ['Sitting Room', Armchair],
  ['Study', Bookshelf],
  ['Anteroom', WineGlass],
  ['Food Prep Room', MeatCleaver],
  ['Meat Locker', HamShank],
  ['Dressing Room', AmpleDress],
  ['Nap Room', Pillow],
  ['Solar', Sunbeams],
  ['Dirt Room', Spade],
  ['Utility Room', Toolbox],
  ['Washroom', Bathtub],
  ['Billiards Room', EightBall],
  ['Oratory', Prayer],
  ['Sewing Room', SewingMachine],
  ['Crypt', Coffin],
  ['Knight Room', BlackKnightHelm],
  ['Mold Room', MushroomGills],
  ['Gatehouse', MedievalGate],
  ['Porch', RockingChair],
  ['Shed', HandSaw],
  ['Dining Room', Meal],
  ['Kitchen', CookingPot],
  ['Scullery', Soap],
  ['Guest Bedroom', Bed],
  ["Queen's Bedroom", QueenCrown],
  ['Tasso Room', QuillInk],
  ['Laundry Room', Clothesline],
  ['Panic Room', Padlock],
  ['Sauna', Steam],
  ['9 Pin Alley', BowlingPin],
  ['Train Room', SteamLocomotive],
  ['Great Hall', CandleHolder],
  ['Upper Hall', TrumpetFlag],
  ['Gallery of Mirrors', MirrorMirror],
  ['Salon', Harp],
  ['East Tapestry Chamber', Unicorn],
  ['Observatory', Telescope],
  ['French Gazebo', ParkBench],
  ['Pumpkin Garden', Pumpkin],
  ['Grand Bedchamber', Crown],
  ["Servant's Quarters", BunkBeds],
  ['Armory', CrossedSwords],
  ['Dungeon', Prisoner],
  ['Drawing Room', Easel],
  ['West Tapestry Room', VerticalBanner],
  ['Coach House', OldWagon],
  ['Formal Gardens', Maze],
  ['Forum', GreekTemple],
  ['Theater', DramaMasks],
  ['Secret Lair', Bat],
  ['Venus Grotto', Swan],
  ['Green House', Greenhouse],
  ["Hunding's Hut", WoodCabin],
  ['Audience Room', PublicSpeaker],
  ["Singers' Chamber", MusicalNotes],
  ['Throne Room', StoneThrone],
  ['Vestibule', Fireplace],
  ['Stables', HorseHead],
  ['Terrace Gardens', FruitTree],
]);
