# Table headers.
column.list: List
column.contacted: Contacted
column.reached: "{Positives} reached"
column.hit_rate: Hit rate
column.lift: Lift
column.cost: Cost
column.net: Net return
column.decile: Decile
column.group: Group
column.population: "{Population}"
column.positives: "{Positives}"
column.rate: Rate
column.base_rate: "Rate of {positives}"
column.gain: "{Positives} reached so far (gain)"
column.value_gain: "Their {value} so far"
column.lift_so_far: Lift so far
column.scores: Score range
column.model: Model
column.top_gain: "Gain in top {depth:depth}"
column.top_value: "Share of their {value}"
column.top_lift: "Lift in top {depth:depth}"
column.gap: Difference in points
column.verdict: Verdict
column.segment: "{column}"
column.on_list: On the overall list
column.list_reaches: "{Positives} it reaches"
column.own_gain: "{Positives} in own top {depth:depth}"
column.auc: AUC
column.gini: Gini
column.ks: KS
column.psi: PSI
column.auc_p: p of AUC difference
column.p: p
column.figure: Figure
column.difference: Difference
column.training_auc: AUC on training rows
column.held_back_auc: AUC on held-back rows
column.predicted: Predicted
column.actual: Actual
column.success_rate: If the success rate is
column.plan_net: "Net return at {depth:depth}"
column.best_depth: Best depth
column.best_net: Net return there
column.best_in_budget: "Best depth in budget"
column.held_out: Held out
column.contacted_rate: Rate if contacted
column.holdout_rate: Rate if held out
column.effect: Effect in points
column.extra: Extra so far
column.fewer_so_far: "Prevented so far"
column.extra.more: "Extra {positives}"
column.extra.fewer: "{Positives} prevented"
column.top_extra.more: "Extra {positives} in top {depth:depth}"
column.top_extra.fewer: "{Positives} prevented in top {depth:depth}"
column.campaign_extra.more: "Extra {positives} from each campaign"
column.campaign_extra.fewer: "{Positives} prevented by each campaign"
column.top_effect: "Effect in top {depth:depth}, in points"
column.at_random: "With a random list"
column.arm: "Kind of contact"
column.rows_of: "Rows"
column.top_rows: "Top {depth:depth}"
column.cutoff: "Cut-off score"
column.moved: "What moved most"
column.usual_share: "Measured"
column.share_now: "{now}"
column.trait: "Trait"
column.share_on_list: "On the list"
column.share_overall: "Overall"
column.index: "As common"
column.input: "Input"
column.driver_share: "Share"
column.qini: "Qini × 100"
column.period: Period
column.rows_measured: Rows measured
column.version: Version
column.check: Check
column.must_be: Must be
column.measured: Measured
column.result: Result
