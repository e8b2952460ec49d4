"""metres"""
