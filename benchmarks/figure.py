from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    unit: str
    value: float
    target: tuple[float, float]
    baseline: float
    baseline_name: str

    @property
    def met(self) -> bool:
        return self.target[0] <= self.value < self.target[1]

    def row(self) -> str:
        low, high = self.target
        target = f"{low:g} to {high:g}" if low else f"under {high:g}"
        return (
            f"| {self.name} | {self.value:.3g} {self.unit} | {target} {self.unit}"
            f"{'' if self.met else ' (MISSED)'} | {self.baseline:.3g} {self.unit}, "
            f"{self.baseline_name} |"
        )
