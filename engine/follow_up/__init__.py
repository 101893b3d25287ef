"""Check-ins: is an illness following its expected course?"""
