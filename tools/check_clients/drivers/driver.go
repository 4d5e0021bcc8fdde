// Makes the calls on its input through the generated Go client: see ../languages.py.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"reflect"
	"strings"

	"example/fivepeaks"
)

type call struct {
	Operation, Tag, Token, Model string
	Body                         json.RawMessage
	Parameters                   []struct {
		Name, In string
		Value    json.RawMessage
	}
}

func exported(name string) string {
	return strings.ReplaceAll(strings.Title(strings.NewReplacer("-", " ", "_", " ").Replace(name)), " ", "")
}

func decoded(value json.RawMessage, kind reflect.Type) reflect.Value {
	target := reflect.New(kind)
	if err := json.Unmarshal(value, target.Interface()); err != nil {
		panic(err)
	}
	return target.Elem()
}

func with(request reflect.Value, name string, value json.RawMessage) reflect.Value {
	setter := request.MethodByName(exported(name))
	return setter.Call([]reflect.Value{decoded(value, setter.Type().In(0))})[0]
}

func answer(client *fivepeaks.APIClient, c call) any {
	service := reflect.ValueOf(client).Elem().FieldByName(exported(c.Tag) + "API")
	begin := service.MethodByName(exported(c.Operation))
	ctx := context.WithValue(context.Background(), fivepeaks.ContextAccessToken, c.Token)
	arguments := []reflect.Value{reflect.ValueOf(ctx)}
	for _, parameter := range c.Parameters {
		if parameter.In == "path" {
			arguments = append(arguments, decoded(parameter.Value, begin.Type().In(len(arguments))))
		}
	}
	request := begin.Call(arguments)[0]
	for _, parameter := range c.Parameters {
		if parameter.In != "path" {
			request = with(request, parameter.Name, parameter.Value)
		}
	}
	if c.Body != nil {
		request = with(request, c.Model, c.Body)
	}
	results := request.MethodByName("Execute").Call(nil)
	err := results[len(results)-1].Interface()
	// A refusal has a model only if its problem could be read.
	if refusal, refused := err.(*fivepeaks.GenericOpenAPIError); err != nil && !(refused && refusal.Model() != nil) {
		return err
	}
	return results[len(results)-2].Interface().(*http.Response).StatusCode
}

func main() {
	config := fivepeaks.NewConfiguration()
	config.Servers = fivepeaks.ServerConfigurations{{URL: os.Args[1]}}
	client := fivepeaks.NewAPIClient(config)
	for input := json.NewDecoder(os.Stdin); input.More(); {
		var c call
		if err := input.Decode(&c); err != nil {
			panic(err)
		}
		fmt.Println(strings.ReplaceAll(fmt.Sprint(answer(client, c)), "\n", " "))
	}
}
