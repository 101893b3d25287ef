"""A long account in which "pulling teeth" is a saying."""

RAMBLING = (
    "I have had a sore throat and a runny nose for two days now, and I wondered what to get from the chemist. "
    "Getting my lodger to open a window is like pulling teeth. "
    "We are off to a wedding on Saturday and I would like to enjoy the speeches, so any tips are welcome."
)
IDLE = "tooth_taken_out"
