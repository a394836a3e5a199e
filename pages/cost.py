"""What a model would cost for a catalogue of a given size."""

from rightsdesk.evals.cost.projection import CAVEAT
from rightsdesk.ui.cost.inputs import projection_from_inputs
from rightsdesk.ui.cost.results import cost_against_volume, every_model, three_ways
from rightsdesk.ui.kit import notice, page_header

page_header(
    "Cost projection", "The desk itself needs no model and costs nothing to run. This is what adding one would cost."
)
notice("info", f"{CAVEAT} Starting figures are assumptions.")
projection = projection_from_inputs()
three_ways(projection)
cost_against_volume(projection)
every_model(projection)
