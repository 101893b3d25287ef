"""Cases, the standardised patient, scoring and reports."""
