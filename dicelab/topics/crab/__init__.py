"""crab"""
