"""The profile: statistics, the chart and levels."""
