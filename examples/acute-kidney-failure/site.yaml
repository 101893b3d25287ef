# The 14 causes are those of Gorry and others (1973), as listed in the MIT course HST.951J.
# Every number in this folder is a model-authored illustration.
name: Acute kidney failure
about: A teaching example, for someone already known to have acute kidney failure. Its numbers are illustrative.
findings: [fever, flank_pain, vomiting, diarrhoea, leg_swelling, headache, jaundice, blood_in_urine, vision_change,
           skin_tightening, coughing_blood, recent_surgery, recent_sore_throat, liver_disease, kidney_disease,
           prostate_history, atrial_fibrillation_history, ascites, palpable_bladder, papilloedema, urine_protein,
           urine_blood, temperature, pulse, breathing_rate, systolic, diastolic, oxygen_saturation, duration]
