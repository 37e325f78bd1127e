import Autocomplete from "@mui/material/Autocomplete";
import Checkbox from "@mui/material/Checkbox";
import FormControl from "@mui/material/FormControl";
import FormControlLabel from "@mui/material/FormControlLabel";
import FormLabel from "@mui/material/FormLabel";
import InputLabel from "@mui/material/InputLabel";
import MenuItem from "@mui/material/MenuItem";
import Radio from "@mui/material/Radio";
import RadioGroup from "@mui/material/RadioGroup";
import Select from "@mui/material/Select";
import TextField from "@mui/material/TextField";
import ToggleButton from "@mui/material/ToggleButton";
import ToggleButtonGroup from "@mui/material/ToggleButtonGroup";
import { AdapterDayjs } from "@mui/x-date-pickers/AdapterDayjs";
import { DatePicker } from "@mui/x-date-pickers/DatePicker";
import { LocalizationProvider } from "@mui/x-date-pickers/LocalizationProvider";
import { useState } from "react";
import { keep, mount } from "./mount";
import { ASK, COUNTRIES, DEGREES, LANGUAGES, SKILLS, YES_NO } from "./questions";

function Menu({ name, texts, multiple }) {
  return (
    <FormControl required>
      <InputLabel id={name}>{ASK[name]}</InputLabel>
      <Select
        labelId={name}
        label={ASK[name]}
        multiple={multiple}
        defaultValue={multiple ? [] : ""}
        onChange={({ target }) => keep(name)(target.value)}
      >
        {texts.map((text) => (
          <MenuItem key={text} value={text}>
            {text}
          </MenuItem>
        ))}
      </Select>
    </FormControl>
  );
}

function Filter({ name, ...rest }) {
  const input = (params) => <TextField {...params} label={ASK[name]} />;
  return <Autocomplete {...rest} onChange={(_, value) => keep(name)(value)} renderInput={input} />;
}

function Sponsorship() {
  const [answer, setAnswer] = useState(null);
  keep("sponsor")(answer);
  return (
    <FormControl required>
      <FormLabel id="sponsor">{ASK.sponsor}</FormLabel>
      <ToggleButtonGroup exclusive aria-labelledby="sponsor" value={answer} onChange={(_, value) => setAnswer(value)}>
        <ToggleButton value="Yes">Yes</ToggleButton>
        <ToggleButton value="No">No</ToggleButton>
      </ToggleButtonGroup>
    </FormControl>
  );
}

mount(
  <LocalizationProvider dateAdapter={AdapterDayjs}>
    <Menu name="degree" texts={DEGREES} />
    <Menu name="speaks" texts={LANGUAGES} multiple />
    <Filter name="country" options={COUNTRIES} />
    <Filter name="skills" options={SKILLS} multiple defaultValue={["COBOL"]} />
    <DatePicker label={ASK.start} onChange={(date) => keep("start")(date?.format("YYYY-MM-DD"))} />
    <FormControl required>
      <FormLabel id="here">{ASK.here}</FormLabel>
      <RadioGroup aria-labelledby="here" onChange={(_, value) => keep("here")(value)}>
        {YES_NO.map((text) => (
          <FormControlLabel key={text} value={text} control={<Radio />} label={text} />
        ))}
      </RadioGroup>
    </FormControl>
    <Sponsorship />
    <FormControlLabel required control={<Checkbox onChange={(_, on) => keep("privacy")(on)} />} label={ASK.privacy} />
  </LocalizationProvider>,
);
