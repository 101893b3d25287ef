"""The reasoning: (knowledge base, case) -> assessment. No web, no storage, no printing."""
