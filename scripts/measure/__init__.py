"""The parts of scripts/measure-profile and scripts/compare-flags."""
