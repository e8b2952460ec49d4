"""averages"""
