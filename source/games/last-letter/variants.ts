import type {CategoryName} from '../../word-lists/built-in-lists.ts';

/** Any of `bases` with one prefix or suffix counts as that base answer, such as "fried cod" or "leek soup". */
type Variant = {bases: string[]; prefixes: string[]; suffixes: string[]};

const splitList = (words: string): string[] => words.split(/\s+/);
const createVariant = (bases: string, prefixes: string, suffixes: string): Variant => ({
	bases: splitList(bases),
	prefixes: splitList(prefixes),
	suffixes: splitList(suffixes),
});

const meats = `bacon beef brisket chicken chickenbreast chickenwing chorizo duck goat goose ham lamb lambchop meat
	meatball mutton pepperoni pork porkbelly porkchop rabbit ribs salami sausage steak tofu turkey veal venison`;
const fish = `anchovy bass calamari catfish clam cod crab eel fish haddock halibut herring lobster mackerel mussel octopus
	oyster prawn salmon sardine scallop seabass seafood shrimp squid swordfish tilapia trout tuna`;
const vegetables = `artichoke asparagus avocado bean beetroot blackbean broccoli brusselssprout butternutsquash cabbage
	carrot cauliflower celery chickpea chili corn cucumber eggplant garlic ginger greenbean jalapeno kale leek lentil lettuce
	mushroom okra olive onion parsnip pea pepper plantain potato pumpkin radish spinach squash sweetpotato tomato turnip
	vegetable yam zucchini`;
const fruits = `apple apricot banana berry blackberry blackcurrant blueberry cherry coconut cranberry date fig fruit
	gooseberry grape grapefruit guava kiwi lemon lime mango melon orange papaya passionfruit peach pear pineapple plum
	pomegranate prune raisin raspberry rhubarb strawberry watermelon`;
const flavors = `butterscotch caramel carrot chocolate chocolatechip cinnamon coffee cream custard fudge ginger honey
	marshmallow matcha mint nutella oatmeal oreo peanutbutter peppermint pumpkin toffee vanilla`;
const nuts = 'almond cashew chestnut hazelnut macadamia nut oats peanut pecan pistachio sesame walnut';

const cookingMethods =
	'baked barbecued bbq boiled braised breaded canned crispy deepfried fresh fried frozen grilled raw roast roasted sauteed spicy steamed stewed stirfried stuffed tinned';
const meals =
	'bake broth burger burrito casserole chowder curry dumpling friedrice fritter kebab noodles omelet omelette pasta pie pizza quesadilla quiche ravioli risotto roll salad sandwich sauce soup stew stirfry sub taco wrap';
const sweets =
	'bar biscuit bread brownie bun cake candy cheesecake cookie cupcake donut doughnut frosting fudge icecream milk milkshake mousse muffin pancake pie pudding sauce scone shake sundae syrup tart tea waffle yoghurt yogurt';

/** No prefix begins with a scarce letter, because it would give that letter dozens of answers. */
const foodVariants = [
	createVariant(
		meats,
		`${cookingMethods} cured glazed ground minced pulled shredded sliced smoked`,
		`${meals} chop cutlet fajita fillet gravy leg nugget rib sausage steak stock wing`,
	),
	createVariant(fish, `${cookingMethods} battered pickled poached smoked`, `${meals} bisque cake fillet steak stick`),
	createVariant(
		vegetables,
		`${cookingMethods} baby caramelised caramelized chopped creamed diced dried mashed mixed pickled sliced`,
		`${meals} bread chip dip fries juice puree stick`,
	),
	createVariant(
		fruits,
		'baked candied canned dried fresh frozen mixed poached sliced stewed tinned',
		`${sweets} cobbler crumble jam jelly juice salad slice smoothie sorbet`,
	),
	createVariant('apple bean cabbage chili grape lentil olive onion pepper tomato', 'green red', 'seed'),
	createVariant(flavors, 'dark salted white', sweets),
	createVariant(nuts, 'candied mixed roasted salted toasted', `${sweets} butter flour oil`),
	createVariant(
		'cheddar cheese feta halloumi mozzarella parmesan',
		'fried grated grilled melted shredded sliced smoked',
		`${meals} ball bread cracker dip fries scone slice stick`,
	),
	createVariant(
		'dumpling egg noodles pasta rice',
		'baked boiled cheesy fried plain spicy steamed sticky',
		'bake bowl salad soup',
	),
	createVariant('bagel bread bun muffin popcorn roll sandwich toast', 'buttered cheesy plain toasted', 'slice'),
];

const animalVariants = [
	createVariant('bear cheetah fox leopard lion panda polarbear tiger wolf', 'baby', 'cub'),
	createVariant('otter seal shark wolf', 'baby', 'pup'),
	createVariant('cow dolphin elephant giraffe hippopotamus rhinoceros whale', 'baby', 'calf'),
	createVariant('bird chicken duck eagle owl penguin', 'baby', 'chick'),
];

export const variantsByCategory: Partial<Record<CategoryName, Variant[]>> = {
	foods: foodVariants,
	animals: animalVariants,
};
