"""What the API's calls have in common."""

from pydantic import BaseModel, ConfigDict, Field

from engine.case import MAX_AGE
from engine.schema import Sex


class Body(BaseModel):
    """A misspelt field is refused, because ignoring it would change the advice."""

    model_config = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)


class AboutPatient(Body):
    age: float | None = Field(None, ge=0, le=MAX_AGE, description="Years; may be fractional.")
    sex: Sex | None = Field(None, description="At birth. Unknown sex excludes nothing.")


class Problem(BaseModel):
    field: str | None = Field(description="The part at fault, such as `answers.2.answer`.")
    message: str
