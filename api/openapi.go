package api

import (
	_ "embed"
	"encoding/json"
	"fmt"

	"go.yaml.in/yaml/v4"
)

//go:embed openapi.yaml
var specificationYAML []byte

func specificationJSON() ([]byte, error) {
	var document yaml.Node
	if err := yaml.Unmarshal(specificationYAML, &document); err != nil {
		return nil, fmt.Errorf("openapi.yaml: %w", err)
	}
	return json.Marshal(orderedYAML{document.Content[0]})
}

// orderedYAML encodes as JSON with its keys in their written order, which is the order of /docs.
type orderedYAML struct{ *yaml.Node }

func (n orderedYAML) MarshalJSON() ([]byte, error) {
	switch n.Kind {
	case yaml.AliasNode:
		return json.Marshal(orderedYAML{n.Alias})
	case yaml.MappingNode:
		return n.marshalObject()
	case yaml.SequenceNode:
		items := make([]orderedYAML, len(n.Content))
		for i, item := range n.Content {
			items[i] = orderedYAML{item}
		}
		return json.Marshal(items)
	default:
		var scalar any
		if err := n.Decode(&scalar); err != nil {
			return nil, err
		}
		return json.Marshal(scalar)
	}
}

func (n orderedYAML) marshalObject() ([]byte, error) {
	object := []byte("{")
	for i := 0; i < len(n.Content); i += 2 {
		key, err := json.Marshal(n.Content[i].Value)
		if err != nil {
			return nil, err
		}
		value, err := json.Marshal(orderedYAML{n.Content[i+1]})
		if err != nil {
			return nil, err
		}
		if i > 0 {
			object = append(object, ',')
		}
		object = fmt.Appendf(object, "%s:%s", key, value)
	}
	return append(object, '}'), nil
}
