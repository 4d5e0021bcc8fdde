import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import fivepeaks.ApiClient;
import fivepeaks.ApiException;
import fivepeaks.ApiResponse;
import java.lang.reflect.InvocationTargetException;
import java.net.http.HttpClient;
import java.util.Arrays;
import java.util.Scanner;
import java.util.stream.Collectors;

/** Makes the calls on its input through the generated Java client: see ../languages.py. */
public class Driver {
  static final ApiClient CLIENT = new ApiClient();
  static final ObjectMapper JSON = CLIENT.getObjectMapper();

  static String capitalised(String name) {
    return Arrays.stream(name.split("[-_]"))
        .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
        .collect(Collectors.joining());
  }

  static void set(Object builder, String name, JsonNode value) throws Exception {
    var setter = Arrays.stream(builder.getClass().getDeclaredMethods())
        .filter(method -> method.getName().equalsIgnoreCase(capitalised(name)))
        .findFirst()
        .orElseThrow();
    Object argument = JSON.convertValue(value, JSON.constructType(setter.getGenericParameterTypes()[0]));
    setter.invoke(builder, argument);
  }

  static Object make(JsonNode call) throws Exception {
    CLIENT.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + call.get("token").asText()));
    var kind = Class.forName("fivepeaks.api." + capitalised(call.get("tag").asText()) + "Api");
    var api = kind.getConstructor(ApiClient.class).newInstance(CLIENT);
    var operation = call.get("operation").asText();
    Class<?> request;
    try {
      request = Class.forName(kind.getName() + "$API" + capitalised(operation) + "Request");
    } catch (ClassNotFoundException takesNothing) {
      return kind.getMethod(operation + "WithHttpInfo").invoke(api);
    }
    var builder = request.getMethod("newBuilder").invoke(null);
    for (var parameter : call.get("parameters")) set(builder, parameter.get("name").asText(), parameter.get("value"));
    if (call.has("body")) set(builder, call.get("model").asText(), call.get("body"));
    var built = builder.getClass().getMethod("build").invoke(builder);
    return kind.getMethod(operation + "WithHttpInfo", request).invoke(api, built);
  }

  static Object answer(JsonNode call) throws Exception {
    try {
      return ((ApiResponse<?>) make(call)).getStatusCode();
    } catch (InvocationTargetException thrown) {
      var error = thrown.getCause();
      return error instanceof ApiException refusal && refusal.getCode() >= 400 ? refusal.getCode() : error;
    }
  }

  public static void main(String[] args) throws Exception {
    CLIENT.setHttpClientBuilder(HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1)).updateBaseUri(args[0]);
    for (var input = new Scanner(System.in, "UTF-8"); input.hasNextLine(); ) {
      System.out.println(answer(JSON.readTree(input.nextLine())).toString().replace('\n', ' '));
    }
  }
}
