import { useState } from "react";
import * as Aria from "react-aria-components";
import { keep, mount } from "./mount";
import { ASK, COUNTRIES, DEGREES, LANGUAGES, YES_NO } from "./questions";

const STYLE = `
  .react-aria-Label { display: block } .react-aria-Popover { background: white; border: 1px solid; overflow: auto }
  .react-aria-ListBoxItem { padding: 4px 12px } .react-aria-Group { display: flex }
  .react-aria-DateInput, .react-aria-DropZone { border: 1px solid; padding: 4px } .react-aria-DateSegment { padding: 0 2px }
  .react-aria-Radio, .react-aria-Checkbox, .react-aria-Switch { display: flex; gap: 8px; position: relative }
  :is(.react-aria-Radio, .react-aria-Checkbox, .react-aria-Switch)::before { content: ""; width: 18px; border: 1px solid }
  label[data-selected]::before { background: navy }`;

const list = (texts) => (
  <Aria.Popover>
    <Aria.ListBox>
      {texts.map((text) => (
        <Aria.ListBoxItem key={text} id={text}>
          {text}
        </Aria.ListBoxItem>
      ))}
    </Aria.ListBox>
  </Aria.Popover>
);

function Resume() {
  const [name, setName] = useState();
  const take = (file) => {
    keep("cv")(file);
    setName(file.name);
  };
  return (
    <div>
      <Aria.Label>{ASK.cv}</Aria.Label>
      <Aria.DropZone onDrop={async ({ items }) => take(await items[0].getFile())}>
        <Aria.FileTrigger onSelect={(files) => take(files[0])}>
          <Aria.Button>Select a file</Aria.Button>
        </Aria.FileTrigger>
        <Aria.Text slot="label">{name ?? "Drop a file here"}</Aria.Text>
      </Aria.DropZone>
    </div>
  );
}

mount(
  <Aria.I18nProvider locale="en-GB">
    <style>{STYLE}</style>
    <Aria.Select isRequired onChange={keep("degree")}>
      <Aria.Label>{ASK.degree}</Aria.Label>
      <Aria.Button>
        <Aria.SelectValue /> <span aria-hidden="true">▼</span>
      </Aria.Button>
      {list(DEGREES)}
    </Aria.Select>
    <Aria.ComboBox isRequired onChange={keep("country")}>
      <Aria.Label>{ASK.country}</Aria.Label>
      <div>
        <Aria.Input />
        <Aria.Button>▼</Aria.Button>
      </div>
      {list(COUNTRIES)}
    </Aria.ComboBox>
    <Aria.DatePicker isRequired onChange={(date) => keep("start")(date?.toString())}>
      <Aria.Label>{ASK.start}</Aria.Label>
      <Aria.Group>
        <Aria.DateInput>{(segment) => <Aria.DateSegment segment={segment} />}</Aria.DateInput>
        <Aria.Button>▼</Aria.Button>
      </Aria.Group>
      <Aria.Popover>
        <Aria.Dialog>
          <Aria.Calendar>
            <Aria.CalendarGrid>{(date) => <Aria.CalendarCell date={date} />}</Aria.CalendarGrid>
          </Aria.Calendar>
        </Aria.Dialog>
      </Aria.Popover>
    </Aria.DatePicker>
    <Aria.RadioGroup isRequired onChange={keep("here")}>
      <Aria.Label>{ASK.here}</Aria.Label>
      {YES_NO.map((text) => (
        <Aria.Radio key={text} value={text}>
          {text}
        </Aria.Radio>
      ))}
    </Aria.RadioGroup>
    <Aria.CheckboxGroup onChange={keep("speaks")}>
      <Aria.Label>{ASK.speaks}</Aria.Label>
      {LANGUAGES.map((text) => (
        <Aria.Checkbox key={text} value={text}>
          {text}
        </Aria.Checkbox>
      ))}
    </Aria.CheckboxGroup>
    <Aria.NumberField isRequired minValue={0} onChange={keep("years")}>
      <Aria.Label>{ASK.years}</Aria.Label>
      <Aria.Group>
        <Aria.Button slot="decrement">-</Aria.Button>
        <Aria.Input />
        <Aria.Button slot="increment">+</Aria.Button>
      </Aria.Group>
    </Aria.NumberField>
    <Resume />
    <Aria.Switch defaultSelected onChange={keep("news")}>
      {ASK.news}
    </Aria.Switch>
    <Aria.Checkbox isRequired onChange={keep("privacy")}>
      {ASK.privacy}
    </Aria.Checkbox>
  </Aria.I18nProvider>,
);
