"""Acuity for a triage nurse: NEWS2, the under-fives' traffic lights and ESI."""
