# Several classes.
word.of_class: "{positives} of {name}"
gate.of_class: "{figure} ({name})"
note.best_offer: "The best offer is right for {hits:percent} of {positives}, the bestseller for {bestseller:percent}"
note.classes_unfit: "**No product has a list worth using.** For every product that can be judged, the list from {model} does little or nothing more than a random one."
note.counts.classes.plain: "Measured on {measured:whole} {population}."
note.counts.classes.split: "Measured on {measured:whole} {population} held back from training."
note.counts.classes.weighted: "Measured on a weighted sample of {measured:whole} {population}."
note.counts.classes.all: "Each chose one of {classes:whole} products."
note.counts.classes.some: "Of these, {chose:whole} chose one of {classes:whole} products."
note.counts.classes.offer: "The best offer is the product with the highest score, and is right if it is the one chosen. The bestseller is {bestseller}."
note.counts.classes.untrained: "This assumes that the model was not trained on these {population}."
note.offer_better: "**The best offer clearly beats always offering {bestseller}.** The difference is {gap:points} points (likely {low:points} to {high:points}). That shows what {population} chose, not what an offer would change."
note.offer_worse: "**The best offer does clearly worse than always offering {bestseller}.** The difference is {gap:points} points (likely {low:points} to {high:points}). Do not choose offers by {model}; its owner should check that the products’ scores are on one scale."
note.offer_unclear: "**The best offer is not clearly better than always offering {bestseller}.** The difference is {gap:points} points (likely {low:points} to {high:points})."
note.offer_unclear.few: "**There are too few {positives} to judge the best offer.** Only {n:whole} were measured."
note.offer_tied: "**For {share:percent} of {positives}, several products share the highest score.** The figures assume a random pick among them."
note.leak.offer: "**The best offer of {model} is suspiciously perfect.** The outcome may be its own prediction, or have leaked into its inputs; check that before you trust it."
note.model_better.offer: "**{model} makes clearly better offers.** Its best offer is right for {hits:percent} of {positives}, against {lead_hits:percent} for {lead}."
note.model_wins.offer: "**{lead} makes clearly the best offers.** Its best offer is right for {lead_hits:percent} of {positives}, against {hits:percent} for the next best, {model}."
note.no_clear_winner.offer: "**No model makes clearly the best offers.** That of {model} is right for {hits:percent} of {positives} and that of {lead} for {lead_hits:percent}, which is within chance."
note.of_classes.see: "Each product’s own section says more."
note.of_classes.many: "**{n:whole} of the products: {lead}** {rest}"
note.of_classes.some: "**{classes:names}: {lead}** {rest}"
note.of_classes.all: "**Every product: {lead}** {rest}"
note.classes_unjudged:
  one: "**There are too few {positives} to judge {classes:names}.** With under {fewest:whole} measured, its figures are rough."
  other: "**There are too few {positives} to judge {classes:names}.** With under {fewest:whole} measured for each, their figures are rough."
note.classes_unjudged.many: "**There are too few {positives} to judge {n:whole} of the products.** With under {fewest:whole} measured for each, their figures are rough."
note.overlap: "Together the {lists:whole} lists hold {on_any:percent} of {population}, and {several:percent} of those are on more than one."
note.overlap.pair: "The lists for {pair:names} are most alike: they share {share:percent} of their {population}, where two random lists would share {depth:depth}."
note.overlap.two: "They share {share:percent} of their {population}, where two random lists would share {depth:depth}."
note.overlap.none: "Together the {lists:whole} lists hold {on_any:percent} of {population}, and nobody is on more than one."
tile.best_offer.value: "{hits:percent}"
tile.best_offer: "of {positives} chose their best offer (likely {low:percent}–{high:percent})"
tile.bestseller.value: "{hits:percent}"
tile.bestseller: "chose the bestseller, {bestseller}"
tile.useful_lists.value: "{n:whole} of {total:whole}"
tile.useful_lists: {one: "products has a clearly useful list", other: "products have a clearly useful list"}
tile.on_several.value: "{share:percent}"
tile.on_several: "of listed {population} are on more than one list"
chart.classes: "Share of each product’s {positives} that its own list reaches"
chart.classes.some:
  one: "Share of the commonest product’s {positives} that its list reaches"
  other: "Share of each product’s {positives} that its own list reaches, for {n:whole} of the products"
chart.classes.alt: "Gain curves for {classes:names}, against a random list."
section.classes: Products
section.all_classes: All products
section.overlap: How the lists overlap
section.each_class: Product by product
classes.heading: "The top {depth:depth} for each product"
classes.heading.every: "Start with the top {depth:depth} for each product"
classes.heading.named: "Start with the top {depth:depth} for {classes:names}"
classes.heading.some: "Start with the top {depth:depth} for the {n:whole} products with a useful list"
classes.heading.all: "The top {depth:depth} for each of the {n:whole} products"
classes.footnote: "Each product has its own list of {listed:count} {population}."
classes.footnote.ceiling: "Even a perfect one could reach only {most:percent} for {name}, since so many chose it."
classes.footnote.more: "These are the {n:whole} commonest of {total:whole} products."
classes.counts: "The top {listed:count} include {found:count} of the {total:count} {positives}; a random {listed:count} would include about {at_random:count}."
classes.few: "With only {n:whole} measured, where it takes {fewest:whole}, these figures are rough and are not judged."
classes.verdict.useful: Useful
classes.verdict.better: Better than random
classes.verdict.unclear: Not clearly better than random
classes.verdict.barely: Barely better than random
classes.verdict.worse: Worse than random
classes.verdict.backwards: Ranks backwards
classes.verdict.no_ranking: All scores are the same
classes.verdict.unjudged: Too few to judge
overlap.heading: "The lists for {pair:names} overlap most, by {share:percent}"
overlap.intro: "Those on two lists would get two offers, unless each gets only the best. Two random lists would share {depth:depth} of their {population}."
column.class: Product
column.class_gain: "Reached by its top {depth:depth} (gain)"
column.most_alike: Most alike list
column.shared: "{Population} on both"
column.offer_right: Best offer is right
