"""The games for PettingZoo and OpenSpiel, over one encoding. Each adapter needs its extra."""
