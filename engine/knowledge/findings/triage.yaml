# What a triage nurse or an ambulance crew records. None of it is asked in an interview.
region: general
findings:
  on_oxygen:
    kind: history
    name: On supplemental oxygen
    lay: Being given oxygen
    ask: Are you being given oxygen?
    rate: 0.003
    asked: false
    phrases: [on oxygen, supplemental oxygen, nasal cannula, nasal prongs, nasal specs, venturi mask, oxygen mask]
  hypercapnic_failure:
    kind: history
    name: Confirmed hypercapnic respiratory failure
    lay: Known to hold on to carbon dioxide
    ask: Has a blood test shown that your lungs hold on to carbon dioxide?
    rate: 0.002
    asked: false
    phrases: [hypercapnic respiratory failure, type 2 respiratory failure, t2rf, co2 retainer, chronic hypercapnia]
