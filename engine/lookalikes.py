"""How far apart any two hypotheses are, in what a patient can tell us."""

import numpy as np

from engine.arrays import Floats
from engine.kb import KnowledgeBase


def separations(kb: KnowledgeBase) -> Floats:
    """Squared Hellinger distances, summed over every answer, age and sex. Zero means that two are identical."""
    network = kb.as_written().network
    chances = network.overall()[kb.audience.by_role["patient"]]
    ages = network.priors.curves**4
    female = np.array([record.female for record in kb.records])
    courses = [table[:, :-1] for table in network.courses.tables.values()]
    roots = np.sqrt(np.vstack([chances, 1 - chances, ages / ages.sum(axis=0), female, 1 - female, *courses]))
    overlap = roots.T @ roots
    lengths = np.diag(overlap)
    return np.asarray((lengths[:, None] + lengths) / 2 - overlap)
