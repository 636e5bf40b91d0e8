"""Plays fights out in an arena, to measure families, bosses and the odds that are shown.

python -m tools.fights families --seeds 10 --first-seed 801
python -m tools.fights bosses --seeds 10 --first-seed 801
python -m tools.fights assaults --seeds 200 --first-seed 801
"""
