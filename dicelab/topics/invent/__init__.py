"""invent"""
