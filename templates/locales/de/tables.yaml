# Table headers. German, model-written.
column.list: Liste
column.contacted: Kontaktiert
column.reached: "Erreichte {positives}"
column.hit_rate: Trefferquote
column.lift: Lift
column.cost: Kosten
column.net: Nettoertrag
column.decile: Dezil
column.group: Gruppe
column.population: "{Population}"
column.positives: "{Positives}"
column.rate: Quote
column.base_rate: "Anteil der {positives}"
column.gain: "Bisher erreichte {positives} (Gain)"
column.value_gain: "{Value} bisher"
column.lift_so_far: Lift bisher
column.scores: Score-Bereich
column.model: Modell
column.top_gain: "Gain, oberste {depth:depth}"
column.top_value: "{Value}: Anteil"
column.top_lift: "Lift, oberste {depth:depth}"
column.gap: Differenz in Punkten
column.verdict: Urteil
column.segment: "{column}"
column.on_list: Auf der Gesamtliste
column.list_reaches: "Damit erreichte {positives}"
column.own_gain: "{Positives} in den eigenen obersten {depth:depth}"
column.auc: AUC
column.gini: Gini
column.ks: KS
column.psi: PSI
column.auc_p: p der AUC-Differenz
column.p: p
column.figure: Kennzahl
column.difference: Differenz
column.training_auc: AUC im Training
column.held_back_auc: AUC auf zurückgehaltenen Daten
column.predicted: Vorhergesagt
column.actual: Tatsächlich
column.success_rate: Bei einer Erfolgsquote von
column.plan_net: "Nettoertrag bei {depth:depth}"
column.best_depth: Beste Tiefe
column.best_net: Nettoertrag dort
column.best_in_budget: "Beste Tiefe im Budget"
column.held_out: Kontrollgruppe
column.contacted_rate: Quote mit Kontakt
column.holdout_rate: Quote ohne Kontakt
column.effect: Wirkung in Punkten
column.extra: Zusätzlich bisher
column.fewer_so_far: "Verhindert bisher"
column.extra.more: "Zusätzliche {positives}"
column.extra.fewer: "Verhinderte {positives}"
column.top_extra.more: "Zusätzliche {positives}, oberste {depth:depth}"
column.top_extra.fewer: "Verhinderte {positives}, oberste {depth:depth}"
column.campaign_extra.more: "Zusätzliche {positives} je Kampagne"
column.campaign_extra.fewer: "Verhinderte {positives} je Kampagne"
column.top_effect: "Wirkung, oberste {depth:depth}, in Punkten"
column.at_random: "Mit einer Zufallsliste"
column.arm: "Kontaktart"
column.rows_of: "Zeilen"
column.top_rows: "Oberste {depth:depth}"
column.cutoff: "Score-Schwelle"
column.moved: "Größte Verschiebung"
column.usual_share: "Gemessen"
column.share_now: "{now}"
column.trait: "Merkmal"
column.share_on_list: "Auf der Liste"
column.share_overall: "Insgesamt"
column.index: "So häufig"
column.input: "Eingabe"
column.driver_share: "Anteil"
column.qini: "Qini × 100"
column.period: Zeitraum
column.rows_measured: Gemessene Zeilen
column.version: Version
column.check: Prüfung
column.must_be: Verlangt
column.measured: Gemessen
column.result: Ergebnis
