import { Checkbox, RadioGroup, Select } from "radix-ui";
import { keep, mount } from "./mount";
import { ASK, COUNTRIES, DEGREES, LANGUAGES, YES_NO } from "./questions";

const BOX = { width: 24, height: 24, padding: 0 };

function Menu({ name, texts, prompt }) {
  return (
    <div className="row">
      <label htmlFor={name}>{ASK[name]}</label>
      <Select.Root required onValueChange={keep(name)}>
        <Select.Trigger id={name}>
          <Select.Value placeholder={prompt} />
          <Select.Icon />
        </Select.Trigger>
        <Select.Portal>
          <Select.Content>
            <Select.ScrollUpButton>▲</Select.ScrollUpButton>
            <Select.Viewport>
              {texts.map((text) => (
                <Select.Item key={text} value={text}>
                  <Select.ItemText>{text}</Select.ItemText>
                  <Select.ItemIndicator>✓</Select.ItemIndicator>
                </Select.Item>
              ))}
            </Select.Viewport>
            <Select.ScrollDownButton>▼</Select.ScrollDownButton>
          </Select.Content>
        </Select.Portal>
      </Select.Root>
    </div>
  );
}

mount(
  <>
    <Menu name="degree" texts={DEGREES} prompt="Your degree" />
    <Menu name="country" texts={COUNTRIES} prompt="Select a country…" />
    {location.search === "?one-language" && <Menu name="speaks" texts={LANGUAGES} prompt="Select…" />}
    <div>
      <p id="here">{ASK.here}</p>
      <RadioGroup.Root required aria-labelledby="here" onValueChange={keep("here")}>
        {YES_NO.map((text) => (
          <div key={text}>
            <RadioGroup.Item id={text} value={text} style={BOX}>
              <RadioGroup.Indicator>●</RadioGroup.Indicator>
            </RadioGroup.Item>
            <label htmlFor={text}>{text}</label>
          </div>
        ))}
      </RadioGroup.Root>
    </div>
    <div>
      <Checkbox.Root required id="privacy" style={BOX} onCheckedChange={keep("privacy")}>
        <Checkbox.Indicator>✓</Checkbox.Indicator>
      </Checkbox.Root>
      <label htmlFor="privacy">{ASK.privacy}</label>
    </div>
  </>,
);
