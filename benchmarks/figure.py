from dataclasses import dataclass
from math import inf


@dataclass(frozen=True)
class Figure:
    name: str
    unit: str
    value: float
    # From the first, and under the second.
    target: tuple[float, float]
    baseline: float
    baseline_name: str

    @property
    def met(self) -> bool:
        return self.target[0] <= self.value < self.target[1]

    def row(self) -> str:
        low, high = self.target
        target = f"{low:.3g} to {high:g}" if low else f"under {high:g}"
        target = f"at least {low:.3g}" if high == inf else target
        return (
            f"| {self.name} | {self.value:.3g} {self.unit} | {target}"
            f"{'' if self.met else ' (MISSED)'} | {self.baseline:.3g}, {self.baseline_name} |"
        )
