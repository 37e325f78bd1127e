import { Button, Checkbox, DatePicker, Form, Radio, Select, Upload } from "antd";
import { keep, mount } from "./mount";
import { ASK, COUNTRIES, DEGREES, LANGUAGES, YES_NO } from "./questions";

const optionsOf = (texts) => texts.map((label, index) => ({ label, value: `id-${index}` }));

function ask(name, control) {
  return (
    <Form.Item name={name} label={ASK[name]} rules={[{ required: true }]}>
      {control}
    </Form.Item>
  );
}

function list(name, texts, settings) {
  const onChange = (_, chosen) => keep(name)([chosen ?? []].flat().map(({ label }) => label));
  return ask(name, <Select options={optionsOf(texts)} onChange={onChange} {...settings} />);
}

function holdBack(file) {
  keep("cv")(file);
  return false;
}

mount(
  <Form component="div" layout="vertical">
    {list("degree", DEGREES, { placeholder: "Your degree" })}
    {list("country", COUNTRIES, { showSearch: { optionFilterProp: "label" }, allowClear: true })}
    {list("citizen", COUNTRIES)}
    {list("speaks", LANGUAGES, { mode: "multiple" })}
    {ask("start", <DatePicker format="DD/MM/YYYY" onChange={(date) => keep("start")(date?.format("YYYY-MM-DD"))} />)}
    {ask(
      "here",
      <Radio.Group onChange={({ target }) => keep("here")(target.value)}>
        {YES_NO.map((text) => (
          <Radio.Button key={text} value={text}>
            {text}
          </Radio.Button>
        ))}
      </Radio.Group>,
    )}
    <Form.Item label={ASK.cv} required>
      <Upload beforeUpload={holdBack} maxCount={1}>
        <Button>Click to Upload</Button>
      </Upload>
    </Form.Item>
    <Checkbox required onChange={({ target }) => keep("privacy")(target.checked)}>
      {ASK.privacy}
    </Checkbox>
  </Form>,
);
