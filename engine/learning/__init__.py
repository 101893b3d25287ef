"""Learns a site's own priors and frequencies from confirmed diagnoses. docs/learning.md explains it."""
