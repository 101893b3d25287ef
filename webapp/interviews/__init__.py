"""What is stored of an interview. The patient pages and the accounts both build on it, and it has no Flask."""
